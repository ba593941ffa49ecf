package org.awale.engine.search;

/** What a line is worth to the side to move. */
public sealed interface Score {
  /**
   * The final margin that is expected, in hundredths of a seed. The seeds on the board can give it.
   */
  record Estimate(int centiseeds) implements Score {}

  /** The same, where a table proves that the side which it favours wins. */
  record Proved(int centiseeds) implements Score {}

  /** A forced win in that many of the winner's moves; negative if the mover loses. */
  record Forced(int moves) implements Score {}
}
