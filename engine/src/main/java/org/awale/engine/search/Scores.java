package org.awale.engine.search;

import org.awale.engine.board.Leftovers;
import org.awale.engine.board.Position;
import org.awale.engine.eval.Evaluator;

/**
 * The search's scale, from the mover's side: estimates in hundredths of a seed, then wins that a
 * table proves, then wins seen to the end. A win loses a point for each ply, so the nearest is
 * best.
 */
final class Scores {
  static final int MAX_PLY = 240;
  static final int INFINITE = 32_000;
  static final int WIN = 31_000;
  static final int TABLE_WIN = 21_000;

  /** Stands where there is no score. */
  static final int NONE = -32_001;

  private static final int DECIDED = 20_000;

  // A lead is the safer, the fewer seeds are left to overturn it. So a score counts a margin
  // (SAFETY_SEEDS - seeds) / SAFETY_DIVISOR times.
  private static final int SAFETY_SEEDS = 128;
  private static final int SAFETY_DIVISOR = 96;

  private Scores() {}

  /** The score of a margin that the network expects, with some seeds on the board. */
  static int ofMargin(int margin, int seeds) {
    return margin * (SAFETY_SEEDS - seeds) / SAFETY_DIVISOR;
  }

  /** The inverse of {@link #ofMargin}. */
  static int toMargin(int score, int seeds) {
    return Math.round((float) score * SAFETY_DIVISOR / (SAFETY_SEEDS - seeds));
  }

  static boolean isDecided(int score) {
    return Math.abs(score) >= DECIDED;
  }

  /** Whether the score is that of a game followed to its end. */
  static boolean isForced(int score) {
    return Math.abs(score) >= WIN - MAX_PLY;
  }

  /** The length of the line of a score that is {@link #isForced forced}. */
  static int pliesToEnd(int score) {
    return WIN - Math.abs(score);
  }

  /** The score of a game that ends with the mover ahead by a margin. */
  static int ofEnding(int margin, int ply, boolean playOut) {
    return playOut ? margin * Evaluator.SEED : Integer.signum(margin) * (WIN - ply);
  }

  /** Adjusts a win's distance by some plies: a stored score counts from its node, not the root. */
  static int shift(int score, int plies) {
    return isDecided(score) ? score + Integer.signum(score) * plies : score;
  }

  /**
   * The one way from this scale to a {@link Score}.
   *
   * @param margin what the score stands for, in true hundredths of a seed
   */
  static Score toScore(int score, int margin, Position root, Leftovers leftovers) {
    if (isForced(score)) {
      return new Score.Forced(Integer.signum(score) * ((pliesToEnd(score) + 1) / 2));
    }
    return withoutDistance(score, margin, root, leftovers);
  }

  /** The same, where a win is to be told by its margin even if it was seen to the end. */
  static Score withoutDistance(int score, int margin, Position root, Leftovers leftovers) {
    int lead = root.lead() * Evaluator.SEED;
    int left = root.seedsOnBoard() * Evaluator.SEED;
    int reachable = Math.max(lead - left, Math.min(lead + left, margin));
    if (!isDecided(score)) {
      return new Score.Estimate(reachable);
    }
    // Where all seeds count, their number is even, so a win is by two at least.
    int least = (leftovers == Leftovers.OWN_ROW ? 2 : 1) * Evaluator.SEED;
    int sign = Integer.signum(score);
    return new Score.Proved(sign * Math.max(least, sign * reachable));
  }
}
