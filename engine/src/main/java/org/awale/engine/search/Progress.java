package org.awale.engine.search;

import java.time.Duration;

/** A line that the search has finished. {@code rank} is 1 for the best. */
public record Progress(
    int depth, int rank, Line line, long nodes, long tableHits, Duration elapsed) {
  Progress with(Line other) {
    return new Progress(depth, rank, other, nodes, tableHits, elapsed);
  }
}
