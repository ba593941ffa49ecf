package org.awale.referee.league.state;

/** The parts of a league that can have a problem for the teacher, in the order of their page. */
public enum Problem {
  CHECKS,
  DISK,
  GAMES,
  HARNESS,
  REVIEWS,

  /** Games may still fit where an upload does not, so this is not {@link #DISK}. */
  ROOM_FOR_UPLOADS,
  UNREADABLE_ROSTER,
  HELD_EDIT,
  UPKEEP
}
