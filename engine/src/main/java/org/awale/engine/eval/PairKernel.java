package org.awale.engine.eval;

/**
 * The arithmetic of a {@link PairNetwork}. An {@code int} holds two 16-bit neurons, the even one
 * lowest. Every implementation gives the same numbers.
 */
interface PairKernel {
  /** Added to a sum, this sets each half's top bit if its neuron is positive. */
  int SIGNS = 0x8000_8000;

  /** Adds up nine rows, and returns the neurons' total output. */
  int forward(int[] a, int[] b, int[] c, int[] d, int[] e, int[] f, int[] g, int[] h, int[] k);

  /** A negative lower half borrows from the upper, which is repaid when the signs are added. */
  static int[] pack(short[] weights) {
    int[] row = new int[weights.length / 2];
    for (int i = 0; i < row.length; i++) {
      row[i] = weights[2 * i] + (weights[2 * i + 1] << 16);
    }
    return row;
  }
}
