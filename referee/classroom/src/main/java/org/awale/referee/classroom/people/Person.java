package org.awale.referee.classroom.people;

/**
 * A student, as the site or the roster knows them. A text that is not known is "". The names are
 * part of the database's schema.
 *
 * @param siteId what the site's own grade sheet knows them by
 * @param studentNumber the university's id for them
 */
public record Person(String name, String siteId, String studentNumber, String email) {}
