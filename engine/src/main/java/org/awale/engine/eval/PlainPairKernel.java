package org.awale.engine.eval;

/** The kernel that works on any JVM. Its loops are small enough for Java 17 to vectorize. */
final class PlainPairKernel implements PairKernel {
  private final ThreadLocal<int[]> scratch =
      ThreadLocal.withInitial(() -> new int[NetworkFile.MAX_WIDTH / 2]);

  @Override
  public int forward(
      int[] a, int[] b, int[] c, int[] d, int[] e, int[] f, int[] g, int[] h, int[] k) {
    int[] sums = scratch.get();
    for (int i = 0; i < a.length; i++) {
      sums[i] = a[i] + b[i] + c[i] + d[i] + e[i];
    }
    for (int i = 0; i < a.length; i++) {
      sums[i] += f[i] + g[i] + h[i] + k[i];
    }
    int output = 0;
    for (int i = 0; i < a.length; i++) {
      int pair = sums[i] + SIGNS;
      int positive = pair & SIGNS;
      int rectified = pair & (positive - (positive >>> 15));
      int even = rectified & 0xFFFF;
      int odd = rectified >>> 16;
      output += (even - odd) * (even + odd);
    }
    return output;
  }
}
