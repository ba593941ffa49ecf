package org.awale.referee.arbiter.sandbox;

import org.awale.referee.arbiter.text.InputException;

/**
 * What one confined engine may use, with all that it starts.
 *
 * @param processes processes and threads, which Linux counts alike
 */
public record Limits(int memoryMib, int processes) {
  public static final Limits DEFAULT = new Limits(512, 64);

  public Limits {
    if (memoryMib < 32 || memoryMib > 1 << 20) {
      throw new InputException(
          "the memory limit is in MiB, from 32 to 1048576, not " + memoryMib + ".");
    }
    if (processes < 4 || processes > 4096) {
      throw new InputException("the process limit is from 4 to 4096, not " + processes + ".");
    }
  }

  /** Returns the limits of a build: a compiler needs more than what it compiles. */
  Limits forBuild() {
    return new Limits(Math.max(memoryMib, 2048), Math.max(processes, 256));
  }

  /** Returns a heap that leaves a JVM room for its code, classes and stacks. */
  int javaHeapMib() {
    return Math.max(16, memoryMib * 3 / 4 - 32);
  }
}
