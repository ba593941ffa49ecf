package org.awale.referee.tournament;

/**
 * A move that the built-in engine finds clearly worse than another.
 *
 * @param ply the move's place in its game, counted from 0 at the start
 * @param played the move that was made, and what follows from it
 * @param better the same for the best move
 */
public record CostlyMove(int ply, Line played, Line better) {
  /** From this score on, the built-in engine has proved the result, by search or by its tables. */
  public static final int PROVED = 20_000;

  /** The lead, in hundredths of a seed, that is taken to be worth 73% of a game's point. */
  private static final double SCALE = 400;

  /**
   * A move and the play that is expected after it.
   *
   * @param moves packed, and never empty
   * @param score for the mover, as in {@link org.awale.referee.player.Info}
   */
  public record Line(String moves, int score) {
    public char move() {
      return moves.charAt(0);
    }

    /** Returns the share of the game's point that the mover can expect, from 0 to 1. */
    public double expectedPoints() {
      return 1 / (1 + Math.exp(-score / SCALE));
    }
  }

  /** Returns the expected points given away. Seeds lost in a decided game count for little. */
  public double cost() {
    return better.expectedPoints() - played.expectedPoints();
  }
}
