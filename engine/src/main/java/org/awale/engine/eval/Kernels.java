package org.awale.engine.eval;

import java.time.Duration;
import java.util.function.Consumer;

/**
 * Chooses the kernels. The Vector API is faster than plain Java once the optimizing compiler has
 * seen it, and a hundred times slower before, so a network runs on its plain kernel until the
 * vector kernel has been timed as faster several times in a row.
 */
public final class Kernels {
  private static final Duration WARM_UP_TIMEOUT = Duration.ofSeconds(2);
  private static final int TIMING_INTS = 128;
  private static final int TIMING_CALLS = 200;

  // Not volatile: a thread that misses the change is slower, and still right.
  private static PairKernel pairs = new PlainPairKernel();
  private static PatternKernel patterns = new PlainPatternKernel();
  private static boolean triedPairs;
  private static boolean triedPatterns;
  private static boolean collects;

  private Kernels() {}

  /** Lets the warm-up collect its garbage, which only the owner of a process may ask for. */
  public static synchronized void collectWhileWarming() {
    collects = true;
  }

  static PairKernel pairs() {
    return pairs;
  }

  static PatternKernel patterns() {
    return patterns;
  }

  static synchronized void acceleratePairs() {
    if (!triedPairs) {
      triedPairs = true;
      int[] row = new int[TIMING_INTS];
      switchWhenFaster(
          PairKernel.class,
          pairs,
          kernel -> row[0] = kernel.forward(row, row, row, row, row, row, row, row, row),
          kernel -> pairs = kernel);
    }
  }

  static synchronized void acceleratePatterns() {
    if (!triedPatterns) {
      triedPatterns = true;
      int[] row = new int[2 * PatternKernel.VECTOR_INTS];
      int[] inputs = new int[PatternFeatures.ACTIVE];
      switchWhenFaster(
          PatternKernel.class,
          patterns,
          kernel -> row[0] = (int) kernel.forward(row, row.length, inputs),
          kernel -> patterns = kernel);
    }
  }

  private static <K> void switchWhenFaster(
      Class<K> kind, K plain, Consumer<K> call, Consumer<K> use) {
    VectorModule.implementation(kind)
        .ifPresent(
            vector ->
                new KernelRace(
                        () -> time(vector, call) < time(plain, call), () -> use.accept(vector))
                    .run(WARM_UP_TIMEOUT, collects));
  }

  private static <K> long time(K kernel, Consumer<K> call) {
    long start = System.nanoTime();
    for (int i = 0; i < TIMING_CALLS; i++) {
      call.accept(kernel);
    }
    return System.nanoTime() - start;
  }
}
