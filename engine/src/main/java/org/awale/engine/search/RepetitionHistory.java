package org.awale.engine.search;

import java.util.Arrays;
import java.util.List;
import org.awale.engine.board.Position;

/** The keys of the game since its last capture and of the line being searched, for repetitions. */
final class RepetitionHistory {
  private static final int BUCKETS = 4096;

  // How many of the keys fall in each bucket. Most buckets are empty, which spares the scan.
  private final short[] bucketCounts = new short[BUCKETS];
  private long[] keys = new long[2 * Scores.MAX_PLY];
  private int size;
  private boolean endsGames;

  /** Starts again from the positions before the root, given whether a repetition ends a game. */
  void reset(List<Position> history, boolean repetitionEnds) {
    endsGames = repetitionEnds;
    while (size > 0) {
      pop();
    }
    if (keys.length <= history.size() + Scores.MAX_PLY) {
      keys = Arrays.copyOf(keys, 2 * (history.size() + Scores.MAX_PLY));
    }
    for (Position position : history) {
      push(position.key());
    }
  }

  void push(long key) {
    keys[size++] = key;
    bucketCounts[bucket(key)]++;
  }

  void pop() {
    bucketCounts[bucket(keys[--size])]--;
  }

  /** Whether the position after the last one pushed ends the game by having occurred before. */
  boolean isRepetition(long key) {
    if (bucketCounts[bucket(key)] != 0 && endsGames) {
      for (int i = size - 2; i >= 0; i -= 2) {
        if (keys[i] == key) {
          return true;
        }
      }
    }
    return false;
  }

  private static int bucket(long key) {
    return (int) key & (BUCKETS - 1);
  }
}
