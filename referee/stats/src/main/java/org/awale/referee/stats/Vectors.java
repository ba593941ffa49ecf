package org.awale.referee.stats;

/** Arithmetic on plain arrays, in place. */
final class Vectors {
  private Vectors() {}

  static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  static void scale(double[] target, double factor) {
    for (int i = 0; i < target.length; i++) {
      target[i] *= factor;
    }
  }

  static void addScaled(double[] target, double factor, double[] source) {
    for (int i = 0; i < target.length; i++) {
      target[i] += factor * source[i];
    }
  }

  /** Subtracts a weighted sum of rows from the start of a vector. Zero weights cost nothing. */
  static void subtractCombination(double[] target, int length, double[] weights, double[][] rows) {
    int[] used = new int[weights.length];
    int count = 0;
    for (int k = 0; k < weights.length; k++) {
      if (weights[k] != 0) {
        used[count++] = k;
      }
    }
    // Four rows to a pass, since the launcher's compiler unrolls nothing.
    int k = 0;
    for (; k + 4 <= count; k += 4) {
      double[] a = rows[used[k]];
      double[] b = rows[used[k + 1]];
      double[] c = rows[used[k + 2]];
      double[] d = rows[used[k + 3]];
      double ofA = weights[used[k]];
      double ofB = weights[used[k + 1]];
      double ofC = weights[used[k + 2]];
      double ofD = weights[used[k + 3]];
      for (int i = 0; i < length; i++) {
        target[i] -= ofA * a[i] + ofB * b[i] + ofC * c[i] + ofD * d[i];
      }
    }
    for (; k < count; k++) {
      double[] row = rows[used[k]];
      double weight = weights[used[k]];
      for (int i = 0; i < length; i++) {
        target[i] -= weight * row[i];
      }
    }
  }
}
