package org.awale.engine.eval;

import java.time.Duration;

/**
 * Chooses the {@link Kernel}. The Vector API is faster than plain Java once the optimizing compiler
 * has seen it, and a hundred times slower before, so networks run on the plain kernel until the
 * vector kernel has been timed as faster several times in a row.
 */
public final class Kernels {
  private static final Kernel PLAIN = new PlainKernel();
  private static final Duration WARM_UP_TIMEOUT = Duration.ofSeconds(2);
  private static final int WINS_IN_A_ROW = 5;
  private static final int TIMING_WIDTH = 128;
  private static final int TIMING_CALLS = 200;
  private static final long MAX_GARBAGE_BYTES = 16 << 20;

  // Not volatile: a thread that misses the change is slower, and still right.
  private static Kernel current = PLAIN;
  private static boolean tried;

  private Kernels() {}

  /** Switches to the vector kernel if this JVM runs it well. The first call takes a moment. */
  public static synchronized void accelerate() {
    if (tried) {
      return;
    }
    tried = true;
    try {
      Kernel vector = loadVectorKernel();
      long deadline = System.nanoTime() + WARM_UP_TIMEOUT.toNanos();
      long live = usedBytes();
      int wins = 0;
      while (wins < WINS_IN_A_ROW && System.nanoTime() < deadline) {
        wins = time(vector) < time(PLAIN) ? wins + 1 : 0;
        // Until it is compiled it boxes every vector, and that garbage would stay resident.
        if (usedBytes() - live > MAX_GARBAGE_BYTES) {
          System.gc();
          live = usedBytes();
        }
      }
      current = wins == WINS_IN_A_ROW ? vector : PLAIN;
    } catch (ReflectiveOperationException | LinkageError e) {
      // This JVM lacks the module, or keeps it from us.
    }
  }

  static Kernel current() {
    return current;
  }

  /**
   * A manifest cannot add a module, but its {@code Add-Exports} can let us call the loader with
   * which the JDK adds its own modules to a running JVM.
   */
  static Kernel loadVectorKernel() throws ReflectiveOperationException {
    Class.forName("jdk.internal.module.Modules")
        .getMethod("loadModule", String.class)
        .invoke(null, "jdk.incubator.vector");
    return Class.forName("org.awale.engine.eval.VectorKernel")
        .asSubclass(Kernel.class)
        .getDeclaredConstructor()
        .newInstance();
  }

  private static long usedBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static long time(Kernel kernel) {
    int[] row = new int[TIMING_WIDTH];
    long start = System.nanoTime();
    for (int i = 0; i < TIMING_CALLS; i++) {
      row[0] = kernel.forward(row, row, row, row, row, row, row, row, row);
    }
    return System.nanoTime() - start;
  }
}
