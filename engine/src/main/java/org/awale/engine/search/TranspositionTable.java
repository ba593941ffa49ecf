package org.awale.engine.search;

import java.util.Arrays;

/**
 * Remembers searched positions. An entry is one {@code long}, so threads share the table with no
 * lock. From the lowest bit: score 16, depth 8, move 3, bound 2, age 5, and 30 bits of the key.
 */
final class TranspositionTable {
  static final int NO_MOVE = 7;
  static final int MAX_DEPTH = 255;

  private static final long LOWER = 1L << 27;
  private static final long UPPER = 1L << 28;
  private static final int AGE_SHIFT = 29;
  private static final int AGES = 32;
  private static final int KEY_SHIFT = 34;
  private static final int MIN_USED = 1 << 15;
  private static final int SAMPLE = 1000;
  private static final long MISS = (long) NO_MOVE << 24;

  private final long[] entries;
  private int age;

  /** The entries in use, from the first. The rest are all empty. */
  private int used;

  private boolean isEmpty = true;

  TranspositionTable(int megabytes) {
    entries = new long[megabytes << 17];
    used = entries.length;
  }

  int megabytes() {
    return entries.length >>> 17;
  }

  void clear() {
    Arrays.fill(entries, 0, used, 0);
    age = 0;
    isEmpty = true;
  }

  /**
   * Uses no more of the table than searches of so many nodes need, since a small table stays in the
   * processor's cache. Until it is cleared it only grows, as each change loses what it holds.
   */
  void fitTo(long nodes) {
    int needed =
        (int)
            Math.min(
                entries.length,
                Long.highestOneBit(Math.max(MIN_USED, Math.min(nodes, entries.length))) * 2);
    used = isEmpty ? needed : Math.max(used, needed);
    isEmpty = false;
  }

  /** The thousandths of the table that this search has filled, from a sample. */
  int permille() {
    int filled = 0;
    for (int slot = 0; slot < SAMPLE; slot++) {
      long entry = entries[slot];
      filled += entry != 0 && ((entry >>> AGE_SHIFT) & (AGES - 1)) == age ? 1 : 0;
    }
    return (int) ((long) filled * used / entries.length);
  }

  /** Starts a search, which prefers to overwrite what the earlier ones left. */
  void nextSearch() {
    age = (age + 1) % AGES;
  }

  /** The key's entry; or one with no move and no bound. */
  long probe(long key) {
    int slot = slot(key);
    long first = entries[slot];
    if (matches(first, key)) {
      return first;
    }
    long second = entries[slot + 1];
    return matches(second, key) ? second : MISS;
  }

  /** Stores the result of a search with the window from alpha to beta. */
  void store(long key, int depth, int move, int score, int alpha, int beta, int ply) {
    int slot = slot(key);
    long first = entries[slot];
    long second = entries[slot + 1];
    if (!matches(first, key)
        && (matches(second, key) || replacementPriority(second) < replacementPriority(first))) {
      slot++;
    }
    entries[slot] =
        (key << KEY_SHIFT)
            | ((long) age << AGE_SHIFT)
            | (score > alpha ? LOWER : 0)
            | (score < beta ? UPPER : 0)
            | ((long) move << 24)
            | ((long) depth << 16)
            | (Scores.shift(score, ply) & 0xFFFF);
  }

  static int move(long entry) {
    return (int) (entry >>> 24) & 7;
  }

  static int depth(long entry) {
    return (int) (entry >>> 16) & 0xFF;
  }

  static int score(long entry, int ply) {
    return Scores.shift((short) entry, -ply);
  }

  /** Whether the entry shows the true score to be at least the given one. */
  static boolean isAtLeast(long entry, int score, int ply) {
    return (entry & LOWER) != 0 && score(entry, ply) >= score;
  }

  /** Whether the entry shows the true score to be at most the given one. */
  static boolean isAtMost(long entry, int score, int ply) {
    return (entry & UPPER) != 0 && score(entry, ply) <= score;
  }

  /** Whether the entry answers a search of this depth with a null window just below beta. */
  static boolean allowsCutoff(long entry, int depth, int beta, int ply) {
    return depth(entry) >= depth && (isAtLeast(entry, beta, ply) || isAtMost(entry, beta - 1, ply));
  }

  private static boolean matches(long entry, long key) {
    return (entry ^ (key << KEY_SHIFT)) >>> KEY_SHIFT == 0;
  }

  private int replacementPriority(long entry) {
    int searchesAgo = (age - (int) (entry >>> AGE_SHIFT)) & (AGES - 1);
    return depth(entry) - 4 * searchesAgo;
  }

  // Scaling the key's high half fits any size of table, with no division.
  private int slot(long key) {
    return (int) (((key >>> 32) * used) >>> 32) & ~1;
  }
}
