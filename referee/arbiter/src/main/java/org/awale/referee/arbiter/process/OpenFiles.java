package org.awale.referee.arbiter.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Starts a process only while the referee has open files to spare. When JDK 17 cannot make a
 * process's pipes, it closes two descriptors whose numbers it takes from uninitialized memory. They
 * may be stderr, the jar, the database or another engine's pipe.
 */
public final class OpenFiles {
  /** A start takes ten. The rest is for what other threads open meanwhile. */
  private static final int SPARE = 32;

  private static final Path ANY_FILE = Path.of(System.getProperty("java.home"), "lib", "modules");

  private OpenFiles() {}

  /**
   * Processes start one at a time, or another start or trial could take what this one has found.
   */
  public static synchronized Process start(ProcessBuilder builder) throws IOException {
    requireSpare();
    return builder.start();
  }

  /** Tries whether there are enough, by taking them for a moment. */
  public static synchronized void requireSpare() throws IOException {
    open(SPARE);
  }

  private static void open(int count) throws IOException {
    if (count > 0) {
      InputStream file = Files.newInputStream(ANY_FILE);
      try {
        open(count - 1);
      } finally {
        file.close();
      }
    }
  }
}
