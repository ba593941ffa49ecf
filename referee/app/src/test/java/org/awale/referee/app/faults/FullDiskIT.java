package org.awale.referee.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.app.testing.Remote;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
@Tag("full")
class FullDiskIT {
  private static final Path DATABASE =
      Awale.ROOT.resolve("referee/fixtures/schema-2/tournament.db");

  @TempDir Path dir;

  @Test
  void aBridgeFailsOnAFullStdout() throws IOException {
    try (Awale.Running server = Remote.bridge(dir, "--listen 0", new Arena(dir).scripted("good"))) {
      List<String> command = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" > /dev/full", "sh"));
      command.addAll(Awale.command("bridge", "--connect", "localhost:" + Remote.portOf(server)));
      try (Awale.Running bridge = Awale.start(dir, command)) {
        bridge.process().outputWriter().append("uci\nquit\n").flush();
        assertThat(bridge.end().failedWith(1)).contains("cannot write to stdout: ");
      }
    }
  }

  /** The room runs out in the first export, in a later one, and in the page. */
  @ParameterizedTest
  @ValueSource(ints = {0, 8, 40, 100})
  void aReportFailsAndLeavesNoDraft(int freeKibibytes) throws IOException {
    Files.copy(DATABASE, dir.resolve("tournament.db"));
    long room = Files.size(DATABASE) + 1024L * freeKibibytes;

    Awale.Ended report = onSmallDisk(room, "cp tournament.db disk", "report", "disk");

    assertThat(report.failedWith(1)).contains("cannot write the exports in disk: ");
    assertThat(report.out()).contains("tournament.db").doesNotContain(".draft", "Points");
  }

  @Test
  void aMergeFails() throws IOException {
    String part = ReleasedFiles.copy("finished", dir).resolve("folder").toString();
    Awale.Ended merge = onSmallDisk(60 << 10, ":", "merge", "--out", "disk/all", part);
    assertThat(merge.failedWith(1)).contains("cannot write ", "the disk is full");
  }

  @Test
  void initLeavesNothingThatWouldStopTheNextAttempt() throws IOException {
    Awale.Ended init = onSmallDisk(8 << 10, ":", "init", "disk");
    assertThat(init.failedWith(2)).contains("cannot write to ");
    assertThat(init.out()).isEmpty();
  }

  /** Runs a command where {@code disk} has only so many bytes, and then lists the files on it. */
  private Awale.Ended onSmallDisk(long bytes, String setup, String... arguments)
      throws IOException {
    assumeTrue(Programs.onPath("bwrap").isPresent(), "bubblewrap is needed to mount a small disk");
    String disk = Files.createDirectory(dir.resolve("disk")).toString();
    List<String> command = new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/"));
    command.addAll(List.of("--size", String.valueOf(bytes), "--tmpfs", disk, "sh", "-c"));
    command.addAll(List.of(setup + "; \"$@\"; status=$?; find disk -type f; exit $status", "sh"));
    command.addAll(Awale.command(arguments));
    return Awale.start(dir, command).end();
  }
}
