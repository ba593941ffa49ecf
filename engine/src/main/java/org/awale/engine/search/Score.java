package org.awale.engine.search;

/** What a line is worth to the side to move. */
public sealed interface Score {
  /**
   * The final margin that is expected, in hundredths of a seed. The seeds on the board can give it.
   */
  record Estimate(int centiseeds) implements Score {}

  /** The same, where the side which it favours is known to win, but not how soon. */
  record Proved(int centiseeds) implements Score {}

  /**
   * With best play the game ends after exactly that many of the mover's moves; negative if it
   * loses.
   */
  record Forced(int moves) implements Score {}
}
