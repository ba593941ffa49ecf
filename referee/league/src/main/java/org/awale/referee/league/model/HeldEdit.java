package org.awale.referee.league.model;

import java.util.List;

/**
 * An edit of the roster that waits for the teacher.
 *
 * @param id ties answers to the rows that they were given for
 */
public record HeldEdit(String id, List<RosterQuestion> questions) {}
