package org.awale.referee.classroom.feedback;

/**
 * A move that the built-in engine finds clearly worse than another.
 *
 * @param ply the move's place in its game, counted from 0 at the start
 * @param played the move that was made, and what follows from it
 * @param better the same for the best move
 */
public record CostlyMove(int ply, Line played, Line better) {
  /** The score that is stored for a result which the engine's tables prove. */
  public static final int PROVED = 20_000;

  /**
   * A move and the play that is expected after it.
   *
   * @param moves packed, and never empty
   * @param score for the mover, as in {@link org.awale.referee.arbiter.player.Info}
   * @param chances the mover's expected points, from 0 to 1
   */
  public record Line(String moves, int score, double chances) {
    public char move() {
      return moves.charAt(0);
    }
  }

  /** Returns the winning chances given away. Seeds lost in a decided game count for little. */
  public double cost() {
    return better.chances() - played.chances();
  }
}
