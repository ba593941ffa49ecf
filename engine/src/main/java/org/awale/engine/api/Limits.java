package org.awale.engine.api;

import java.time.Duration;

/**
 * When a search ends: the first limit that is reached counts. Begin with {@link #NONE}, and add
 * limits, as in {@code Limits.NONE.depth(20).time(Duration.ofSeconds(1))}. Each method returns new
 * limits, and throws {@link IllegalArgumentException} for a value that is not above zero.
 */
public final class Limits {
  /** Searches until it is stopped, or has nothing more to find. */
  public static final Limits NONE = new Limits(org.awale.engine.search.Limits.NONE);

  final org.awale.engine.search.Limits limits;

  private Limits(org.awale.engine.search.Limits limits) {
    this.limits = limits;
  }

  /** Ends the search after some time. */
  public Limits time(Duration time) {
    requireAboveZero("time", time.compareTo(Duration.ZERO));
    return new Limits(limits.withMoveTime(time));
  }

  /** Ends the search at a depth. At full strength that is a measure of effort, not of moves. */
  public Limits depth(int depth) {
    requireAboveZero("depth", depth);
    return new Limits(limits.withDepth(depth));
  }

  /** Ends the search after about so many positions, however fast the machine is. */
  public Limits nodes(long nodes) {
    requireAboveZero("nodes", nodes);
    return new Limits(limits.withNodes(nodes));
  }

  /** Ends the search when it knows whether the mover can force a win within so many own moves. */
  public Limits mate(int moves) {
    requireAboveZero("mate", moves);
    return new Limits(limits.withMate(moves));
  }

  private static void requireAboveZero(String name, long value) {
    if (value <= 0) {
      throw new IllegalArgumentException("a limit of " + name + " must be above zero");
    }
  }
}
