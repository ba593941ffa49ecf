package org.awale.engine.tablebase;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.awale.engine.board.Row;

/**
 * The estimates alone of the layers above a table, in a sixth of the room. A board has four bits:
 * the seeds that its mover will still take, of which all 16 count as 15.
 */
final class Estimates {
  static final int MAX_SEEDS = 16;
  static final Estimates NONE = new Estimates(new byte[0][]);

  private static final int BITS = 4;
  private static final int MOST = (1 << BITS) - 1;

  private final byte[][] layers;

  private Estimates(byte[][] layers) {
    this.layers = layers;
  }

  /** Writes a table's layers from some number of seeds up. */
  static void write(Tablebase table, int fewestSeeds, OutputStream out) throws IOException {
    for (int seeds = fewestSeeds; seeds <= MAX_SEEDS; seeds++) {
      byte[] layer = new byte[bytes(seeds)];
      for (int rank = 0; rank < Ranking.boards(seeds); rank++) {
        int taken = (seeds + TableEntry.estimate(table.layer(seeds).value(rank))) / 2;
        layer[rank / 2] |= (byte) (Math.min(MOST, taken) << (BITS * (rank % 2)));
      }
      out.write(layer);
    }
  }

  static Estimates read(InputStream in, int fewestSeeds) throws IOException {
    byte[][] layers = new byte[MAX_SEEDS + 1][];
    for (int seeds = fewestSeeds; seeds <= MAX_SEEDS; seeds++) {
      layers[seeds] = new byte[bytes(seeds)];
      if (in.readNBytes(layers[seeds], 0, bytes(seeds)) < bytes(seeds)) {
        throw new IOException("it is cut short");
      }
    }
    return new Estimates(layers);
  }

  int maxSeeds() {
    return layers.length - 1;
  }

  /** The net seeds that the mover will still win. */
  int of(long own, long opp) {
    int seeds = Row.sum(own + opp);
    int rank = (int) Ranking.rank(seeds, own, opp);
    return 2 * ((layers[seeds][rank >> 1] >> (BITS * (rank & 1))) & MOST) - seeds;
  }

  private static int bytes(int seeds) {
    return (int) (Ranking.boards(seeds) + 1) / 2;
  }
}
