package org.awale.engine.tablebase;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** A byte for each board, kept in blocks so that there can be more than one Java array holds. */
final class BigByteArray {
  static final int BLOCK_BITS = 20;
  static final int BLOCK = 1 << BLOCK_BITS;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101_0101_0101_0101L;
  private static final long LOW_BITS = 0x7F * ONES;

  private final byte[][] blocks;

  BigByteArray(long size) {
    blocks = new byte[blocks(size)][];
    for (int block = 0; block < blocks.length; block++) {
      long left = size - ((long) block << BLOCK_BITS);
      blocks[block] = new byte[(int) Math.min(BLOCK, (left + 7) & ~7L)];
    }
  }

  static int blocks(long size) {
    return (int) ((size + BLOCK - 1) >>> BLOCK_BITS);
  }

  int get(long rank) {
    return blocks[(int) (rank >>> BLOCK_BITS)][(int) rank & (BLOCK - 1)] & 0xFF;
  }

  void set(long rank, int value) {
    blocks[(int) (rank >>> BLOCK_BITS)][(int) rank & (BLOCK - 1)] = (byte) value;
  }

  /** The ranks in a block whose masked byte equals a value above 0. It tests eight at a time. */
  LongList find(int block, int mask, int value) {
    LongList found = new LongList();
    byte[] bytes = blocks[block];
    for (int at = 0; at < bytes.length; at += Long.BYTES) {
      long differences = ((long) WORDS.get(bytes, at) & (mask * ONES)) ^ (value * ONES);
      long equal = ~(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
      for (; equal != 0; equal &= equal - 1) {
        found.add(((long) block << BLOCK_BITS) + at + (Long.numberOfTrailingZeros(equal) >>> 3));
      }
    }
    return found;
  }
}
