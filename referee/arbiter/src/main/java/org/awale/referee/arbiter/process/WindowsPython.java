package org.awale.referee.arbiter.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what {@code python3} stands for on Windows, where Python is {@code python} or {@code py}.
 * Windows itself puts a python.exe and a python3.exe on the PATH that only point to the Microsoft
 * Store, so each candidate is tried.
 */
final class WindowsPython {
  private static final String IS_PYTHON_3 = "import sys; sys.exit(sys.version_info[0] != 3)";
  private static final int LIMIT_SECONDS = 60;

  private static @Nullable Path found;

  private WindowsPython() {}

  static synchronized Optional<Path> find() {
    if (found == null) {
      found =
          Stream.of("python", "python3", "py")
              .flatMap(Programs::allOnPath)
              .filter(WindowsPython::works)
              .findFirst()
              .orElse(null);
    }
    return Optional.ofNullable(found);
  }

  private static boolean works(Path python) {
    try {
      Process probe =
          OpenFiles.start(
              new ProcessBuilder(python.toString(), "-c", IS_PYTHON_3)
                  .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                  .redirectError(ProcessBuilder.Redirect.DISCARD));
      try {
        return probe.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS) && probe.exitValue() == 0;
      } finally {
        probe.destroyForcibly();
      }
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
