package org.awale.engine.search;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * When a search ends: the first limit reached counts. Start from {@link #NONE}.
 *
 * @param searchMoves the moves to consider, with bit n for pit n; all, if none of them is legal
 * @param mate unless 0, it ends when it knows whether the mover wins within so many of its moves
 */
public record Limits(
    int depth,
    long nodes,
    @Nullable Duration moveTime,
    @Nullable Clock clock,
    int searchMoves,
    int mate) {
  public static final int MAX_DEPTH = 200;
  public static final Limits NONE = new Limits(MAX_DEPTH, Long.MAX_VALUE, null, null, 0, 0);

  /** The mover's clock. {@code movesToGo} is 0 if no new period comes. */
  public record Clock(Duration left, Duration increment, int movesToGo) {}

  public Limits withDepth(int plies) {
    return new Limits(
        Math.max(1, Math.min(plies, MAX_DEPTH)), nodes, moveTime, clock, searchMoves, mate);
  }

  public Limits withNodes(long count) {
    return new Limits(depth, count, moveTime, clock, searchMoves, mate);
  }

  public Limits withMoveTime(Duration time) {
    return new Limits(depth, nodes, time, clock, searchMoves, mate);
  }

  public Limits withClock(Clock moversClock) {
    return new Limits(depth, nodes, moveTime, moversClock, searchMoves, mate);
  }

  public Limits withSearchMoves(int pits) {
    return new Limits(depth, nodes, moveTime, clock, pits, mate);
  }

  public Limits withMate(int moves) {
    return new Limits(depth, nodes, moveTime, clock, searchMoves, Math.min(moves, MAX_DEPTH));
  }

  /** Whether only a stop is sure to end the search. */
  public boolean isEndless() {
    return depth == MAX_DEPTH
        && nodes == Long.MAX_VALUE
        && moveTime == null
        && clock == null
        && mate == 0;
  }

  /** The legal moves that the search may choose from. */
  int candidates(int legalMoves) {
    return (legalMoves & searchMoves) == 0 ? legalMoves : legalMoves & searchMoves;
  }
}
