package org.awale.referee.arbiter.text;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds room for temporary programs and libraries: shared servers often mount /tmp noexec. */
public final class TempFolders {
  private TempFolders() {}

  /** Returns the folders to try, in order. The home is last, since nothing ever cleans it. */
  public static List<String> candidates() {
    Stream<String> others =
        Stream.of(
                System.getenv().getOrDefault("TMPDIR", ""),
                "/var/tmp",
                System.getenv().getOrDefault("XDG_RUNTIME_DIR", ""),
                "/dev/shm",
                System.getProperty("user.home") + File.separator + ".cache",
                System.getProperty("user.home"))
            .filter(name -> new File(name).isAbsolute() && new File(name).isDirectory());
    return Stream.concat(Stream.of(System.getProperty("java.io.tmpdir")), others)
        .distinct()
        .toList();
  }

  /** Makes a folder whose programs may be run or, if there can be none, an ordinary one. */
  public static Path createForPrograms(String prefix) throws IOException {
    for (String candidate : candidates()) {
      if (allowsPrograms(new File(candidate))) {
        return Files.createTempDirectory(Path.of(candidate), prefix);
      }
    }
    return Files.createTempDirectory(prefix);
  }

  public static boolean allowsPrograms(File folder) {
    try {
      File probe = File.createTempFile("awale-", ".probe", folder);
      try {
        // On a noexec mount, access(2) denies the right that was just given.
        return probe.setExecutable(true) && probe.canExecute();
      } finally {
        Files.delete(probe.toPath());
      }
    } catch (IOException e) {
      return false;
    }
  }
}
