package org.awale.engine.eval;

import org.awale.engine.board.Board;

/**
 * The terms of {@link ClassicEvaluator}, and their weights in hundredths of a seed. A term has one
 * weight for the mover and another for the opponent, and both are tapered between the full board
 * and the empty one.
 *
 * <p>The ladder depends on these numbers: they never change.
 */
public enum Term {
  /** Having the move. */
  INITIATIVE(0, -43, 0, 0),
  /** The seeds in one's own row. */
  POTENTIAL(-8, -13, -6, -11),
  /** The pits of 12 seeds or more. */
  GRANARY(111, 128, 125, 201),
  /** The pits that can be played. */
  MOBILITY(139, 186, 144, 194),
  /** The pits of 1 or 2 seeds, which one more seed would lose. */
  EXPOSURE(-16, -58, -29, -76),
  /** The seeds of the largest capture at hand. */
  THREAT(78, 77, 36, 38),
  /** The pits that sow within one's own row. */
  WAITING(-7, -84, -8, -76),
  /** The steps that the seeds of those pits can still take without feeding the opponent. */
  STARVING(3, 13, 3, 10);

  private final int moverFull;
  private final int moverEmpty;
  private final int opponentFull;
  private final int opponentEmpty;

  Term(int moverFull, int moverEmpty, int opponentFull, int opponentEmpty) {
    this.moverFull = moverFull;
    this.moverEmpty = moverEmpty;
    this.opponentFull = opponentFull;
    this.opponentEmpty = opponentEmpty;
  }

  /** The worth to the mover, times 48, of what each player has of this term. */
  int weigh(int mover, int opponent, int seeds) {
    int full = mover * moverFull - opponent * opponentFull;
    int empty = mover * moverEmpty - opponent * opponentEmpty;
    return full * seeds + empty * (Board.SEEDS - seeds);
  }
}
