package org.awale.engine.search;

/** What a line is worth to the side to move. */
public sealed interface Score {
  /** A number that only ranks scores: the higher, the better. */
  default int worth() {
    if (this instanceof Forced forced) {
      return Integer.signum(forced.moves()) * 2_000_000 - forced.moves();
    }
    return this instanceof Proved proved
        ? Integer.signum(proved.centiseeds()) * 1_000_000 + proved.centiseeds()
        : ((Estimate) this).centiseeds();
  }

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
