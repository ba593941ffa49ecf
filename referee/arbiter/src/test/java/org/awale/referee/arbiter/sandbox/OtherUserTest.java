package org.awale.referee.arbiter.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import org.awale.referee.arbiter.cause.Awaited;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.testing.Machines;
import org.awale.referee.arbiter.text.Folders;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real programs, confined without namespaces. Each is bounded, and touches only its own. */
@Tag("full")
class OtherUserTest {
  private static final Duration AMPLE = Duration.ofSeconds(30);
  private static final Limits LIMITS = new Limits(64, 16);
  private static final String PRELUDE =
      """
      import os, socket, time
      def attempt(action):
          try:
              action()
              return "done"
          except OSError:
              return "refused"
      def say(*words):
          print("bestmove", *words, flush=True)
      """;

  private final Reaper reaper = new Reaper();
  private final Watchdog watchdog = Watchdog.start();
  @TempDir Path dir;

  @BeforeEach
  void needsRoot() {
    assumeTrue(Machines.isRoot(), "needs root");
  }

  @AfterEach
  void close() {
    watchdog.close();
    reaper.close();
  }

  @Test
  void isRefusedWhileOtherUsersCanEnterOurFolder() throws IOException {
    Files.setPosixFilePermissions(dir, PosixFilePermissions.fromString("rwxr-xr-x"));
    assertThatThrownBy(() -> Sandbox.asOtherUser(LIMITS, List.of(dir), reaper))
        .hasMessageContaining("chmod 700");
  }

  @Test
  void hasItsOwnCopyAndOneCoreAndNoSocket() throws Exception {
    String script =
        """
        say(os.getuid() > 0, os.getgroups(), attempt(lambda: open('note', 'w')),
            attempt(lambda: os.listdir('%s')), attempt(socket.socket), len(os.sched_getaffinity(0)))
        """;
    assertThat(said(start(script.formatted(dir)))).isEqualTo("True [] done refused refused 1");
    assertThat(dir).isEmptyDirectory();
  }

  @Test
  void theMemoryOfAnOrphanCounts() throws Exception {
    UciClient engine =
        start(
            """
            if os.fork() == 0:
                if os.fork() == 0:
                    time.sleep(0.2); kept = b'x' * (100 << 20); time.sleep(20)
                os._exit(0)
            time.sleep(20); say()
            """);
    assertThat(catchThrowableOfType(EngineFailure.class, () -> said(engine)).fault())
        .isEqualTo(Fault.MEMORY);
  }

  @Test
  void aChildIsSuspendedWithItAndNothingIsLeftAfterIt() throws Exception {
    UciClient engine =
        start(
            """
            if os.fork() == 0:
                attempt(os.setsid); say(os.getpid(), os.environ['HOME'])
            time.sleep(60)
            """);
    String[] words = said(engine).split(" ", -1);
    Path child = Path.of("/proc", words[0]);
    assertThat(Path.of(words[1])).isDirectory();

    engine.pause();
    await().atMost(AMPLE).until(() -> state(child).equals("T"));
    engine.kill();
    await().atMost(AMPLE).until(() -> "Z".contains(state(child)));
    await().atMost(AMPLE).until(() -> !Files.exists(Path.of(words[1])));
  }

  @Test
  void theProgramsOfAnEnvironmentComeFirst(@TempDir Path prefix) throws Exception {
    Folders.create(prefix.resolve("conda-meta"));
    Folders.write(
        prefix, "bin/python3", "#!/bin/sh\necho bestmove own $OMP_NUM_THREADS".getBytes(UTF_8));
    Files.setPosixFilePermissions(prefix, PosixFilePermissions.fromString("rwxr-xr-x"));
    Connector engine =
        Sandbox.asOtherUser(LIMITS, List.of(dir), reaper)
            .in(Environment.at(prefix))
            .inCopy(List.of("python3"), dir, 0);

    assertThat(said(new UciClient(engine.open(0, AMPLE), watchdog, new Transcript())))
        .isEqualTo("own 1");
  }

  private static String state(Path process) {
    try {
      return ProcStatus.of(process).word("State");
    } catch (IOException gone) {
      return "";
    }
  }

  private UciClient start(String script) throws IOException, EngineFailure {
    Sandbox sandbox = Sandbox.asOtherUser(LIMITS, List.of(dir), reaper);
    return new UciClient(
        sandbox.inCopy(List.of("python3", "-c", PRELUDE + script), dir, 0).open(0, AMPLE),
        watchdog,
        new Transcript());
  }

  private static String said(UciClient engine) throws EngineFailure {
    return engine.await(Awaited.BESTMOVE, AMPLE, line -> {}).substring("bestmove".length()).strip();
  }
}
