package org.awale.referee.league.model;

/**
 * A link that the teacher's server has accepted for a student. The names are part of the database's
 * schema.
 */
public record SentMail(String student, String address, String linkHash, long timeMs) {}
