package org.awale.referee.league.model;

/**
 * A student's place in an entry. The names are part of the database's schema.
 *
 * @param joinedAfter how many uploads the entry had when they last joined it
 * @param left whether the entry has gone on without them
 */
public record Membership(Student student, int joinedAfter, boolean left) {
  /** Tells whether every upload of the entry is theirs too. */
  public boolean sharesAllUploads() {
    return joinedAfter == 0 && !left;
  }
}
