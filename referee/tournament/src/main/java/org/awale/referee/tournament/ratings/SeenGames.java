package org.awale.referee.tournament.ratings;

import java.util.BitSet;
import java.util.SplittableRandom;

/**
 * Remembers games in a fixed 16 MiB, as a Bloom filter. After a million games it takes about one
 * new game in a million for a repeat, and after ten million one in 200.
 */
final class SeenGames {
  private static final int BITS = 1 << 27;
  private static final int PROBES = 4;

  private final BitSet bits = new BitSet(BITS);

  /** Notes a game, and tells whether it was known. */
  boolean isRepeat(int south, int north, long signature) {
    SplittableRandom probes =
        new SplittableRandom(
            signature ^ new SplittableRandom((long) south << Integer.SIZE | north).nextLong());
    boolean known = true;
    for (int probe = 0; probe < PROBES; probe++) {
      int bit = probes.nextInt(BITS);
      known &= bits.get(bit);
      bits.set(bit);
    }
    return known;
  }
}
