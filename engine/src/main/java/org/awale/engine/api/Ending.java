package org.awale.engine.api;

/** Why a game is over. */
public enum Ending {
  /** A store holds more than half of all seeds. */
  MAJORITY,
  /** The side to move has no legal move. */
  FAMINE,
  /** Too few seeds are left on the board. */
  INDETERMINATION,
  /** The position has stood before. */
  REPETITION,
  /** The game has as many moves as its rules allow. */
  MOVE_LIMIT
}
