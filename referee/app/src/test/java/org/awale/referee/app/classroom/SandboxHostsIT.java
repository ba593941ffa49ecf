package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.submission.testing.Deliveries.pythonThatFirst;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Machines;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sandbox is the same with an old bubblewrap and a new one, for root and for other users. */
@Tag("full")
class SandboxHostsIT {
  private static final String LIMITS =
      """
      import os
      room = [os.statvfs(path).f_blocks * os.statvfs(path).f_frsize >> 20 for path in ('/tmp', '/dev/shm')]
      with open('/dev/stderr', 'w') as stderr:
          print('room', *room, 'root', os.getuid() == 0, 'sys', os.path.exists('/sys'), file=stderr)
      sys.exit(3)""";

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, false"})
  void makeWorksAndTheScratchSpaceIsLimited(boolean isOld, boolean asOrdinaryUser)
      throws IOException {
    assumeTrue(Programs.onPath("bwrap").isPresent(), "needs bubblewrap");
    Arena arena = new Arena(dir).set("submissions", "entries").set("maxPlies", 8).set("rounds", 1);
    arena.write("entries/made/engine.c", Starter.C.text());
    arena.write("entries/made/Makefile", "engine: engine.c\n\tgcc -o engine engine.c -lm\n");
    arena.write("entries/made/engine.json", "{\"build\": \"make\", \"command\": \"./engine\"}");
    arena.write("entries/limits/engine.py", pythonThatFirst(LIMITS));
    Files.setPosixFilePermissions(dir, PosixFilePermissions.fromString("rwxrwxrwx"));
    List<String> machine = new ArrayList<>(isOld ? Machines.withBubblewrap06(dir) : List.of());
    machine.addAll(asOrdinaryUser ? Machines.notAsRoot() : List.of());
    // The build's own jar may lie where that user cannot read it.
    List<String> command = new ArrayList<>(arena.command());
    command.set(
        command.indexOf(Awale.JAR.toString()),
        Files.copy(Awale.JAR, dir.resolve("awale-referee.jar")).toString());

    assertThat(Machines.run(dir, machine, command).succeeded().err())
        .contains("Sandbox: submissions have no network", "2 built, 2 started");
    assertThat(arena.forfeitsOf("made")).isEmpty();
    assertThat(arena.forfeitsOf("limits").get(0).exitReport().stderr())
        .contains("room 64 16 root False sys False");
  }
}
