package org.awale.referee.league.model;

import org.awale.referee.classroom.people.Person;

/**
 * One person in a league. The names are part of the database's schema.
 *
 * @param id the league's own, which stays whatever the roster says of them later
 * @param person what the roster last said of them
 */
public record Student(String id, Person person) {}
