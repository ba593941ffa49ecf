package org.awale.referee.arbiter.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Programs;

/**
 * Stand-ins for the bubblewrap of other machines. Each returns the words to put before a command.
 */
public final class Machines {
  private Machines() {}

  /** As in a container. */
  public static List<String> withoutNamespaces(Path dir) throws IOException {
    return withBubblewrap(
        dir, "echo 'bwrap: Creating new namespace failed: Operation not permitted' >&2; exit 1");
  }

  /** Refuses the options that came after 0.6.1, the first of them in that release's words. */
  public static List<String> withBubblewrap06(Path dir) throws IOException {
    assumeTrue(Programs.onPath("bwrap").isPresent(), "needs bubblewrap");
    return withBubblewrap(
        dir,
        """
        for word; do
          case $word in
            --) break ;;
            --size) echo 'bwrap: --perms must be followed by an option that creates a file' >&2; exit 1 ;;
            --argv0|--*-userns*|--*overlay*|--*bind-fd|--level-prefix) echo "bwrap: Unknown option $word" >&2; exit 1 ;;
          esac
        done
        exec %s "$@"
        """
            .formatted(Programs.onPath("bwrap").orElseThrow()));
  }

  /** Returns the words that make a command that of an ordinary user. */
  public static List<String> notAsRoot() {
    return isRoot()
        ? List.of("setpriv", "--reuid=65533", "--regid=65533", "--clear-groups")
        : List.of();
  }

  public static boolean isRoot() {
    return System.getProperty("user.name").equals("root");
  }

  public static Awale.Ended run(Path dir, List<String> machine, List<String> command) {
    return Awale.start(dir, Stream.concat(machine.stream(), command.stream()).toList()).end();
  }

  private static List<String> withBubblewrap(Path dir, String script) throws IOException {
    Path bin = Files.createDirectories(dir.resolve("bin"));
    Files.setPosixFilePermissions(
        Files.writeString(bin.resolve("bwrap"), "#!/bin/sh\n" + script),
        PosixFilePermissions.fromString("rwxr-xr-x"));
    return List.of("env", "PATH=" + bin + ":" + System.getenv("PATH"));
  }
}
