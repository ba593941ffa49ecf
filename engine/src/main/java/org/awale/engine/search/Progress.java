package org.awale.engine.search;

import java.time.Duration;

/** A line that the search has finished. {@code rank} is 1 for the best. */
public record Progress(int depth, int rank, Line line, Effort effort) {
  /** A search that has nothing new for so long says again what it has. GUIs expect a second. */
  public static final Duration INTERVAL = Duration.ofMillis(700);

  /** What the whole search has used so far. */
  public record Effort(long nodes, long tableHits, int hashPermille, Duration elapsed) {
    static Effort ofNodes(long nodes) {
      return new Effort(nodes, 0, 0, Duration.ZERO);
    }
  }

  public Progress with(Line other) {
    return new Progress(depth, rank, other, effort);
  }
}
