package org.awale.referee.tournament.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Hashes;

/** Names unfinished files after their writers, which may be on several machines. */
final class Drafts {
  private static final Pattern NAME = Pattern.compile("\\.(.*)\\.([0-9]{1,10})\\.draft");
  private static final Duration ABANDONED_AFTER = Duration.ofDays(1);
  private static final String MACHINE = Hashes.ofText(processIdScope()).substring(0, 12);
  private static final AtomicLong COUNT = new AtomicLong();

  private Drafts() {}

  static Path beside(Path target) {
    return target.resolveSibling(
        "."
            + COUNT.incrementAndGet()
            + "."
            + MACHINE
            + "."
            + ProcessHandle.current().pid()
            + ".draft");
  }

  /** Removes what killed processes left. Only its age tells that of another machine's draft. */
  static void removeAbandoned(Path folder) throws IOException {
    long longAgo = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (name.matches()
            && (name.group(1).endsWith("." + MACHINE)
                ? ProcessHandle.of(Long.parseLong(name.group(2))).isEmpty()
                : file.toFile().lastModified() < longAgo)) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  /** Containers share a kernel and may share a name, but each numbers its own processes. */
  private static String processIdScope() {
    try {
      return Files.readString(Path.of("/proc/sys/kernel/random/boot_id"))
          + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"));
    } catch (IOException notLinux) {
      return System.getenv().getOrDefault("COMPUTERNAME", UUID.randomUUID().toString());
    }
  }
}
