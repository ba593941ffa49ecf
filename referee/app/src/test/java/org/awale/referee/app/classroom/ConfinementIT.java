package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.submission.testing.Deliveries.pythonThatFirst;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A run with submissions that overstep. Each touches only what the test made, and is bounded, so
 * that it is harmless where confinement fails.
 */
@Tag("full")
class ConfinementIT {
  @TempDir static Path dir;
  private static Arena arena;
  private static Awale.Ended run;
  private static boolean wasCalled;

  @BeforeAll
  static void playGauntlet() throws IOException {
    arena = new Arena(dir).set("format", "gauntlet").set("submissions", "entries");
    arena.set("maxPlies", 10).set("limits", Map.of("memory", 96, "processes", 16));
    arena.enter("good", "good");
    Path neighbour = arena.write("entries/honest/engine.py", Starter.PYTHON.text());
    // Open to all, so that nothing but the sandbox is in the way.
    for (Path folder : List.of(dir, Files.createDirectory(arena.out()))) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    }
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      int port = server.socket().getLocalPort();
      submit("reader", "open('" + neighbour + "').close()");
      submit("writer", "open('" + arena.out().resolve("forged") + "', 'w').close()");
      submit("caller", "import socket; socket.create_connection(('127.0.0.1', " + port + "), 5)");
      submit("hoarder", "hoard = b'x' * (160 << 20); time.sleep(10); sys.exit()");
      submit("refused", "raise MemoryError");
      submit(
          "breeder",
          "import os; [os.fork() or (time.sleep(10), os._exit(0)) for _ in range(24)]\n"
              + "time.sleep(10); sys.exit()");
      run = arena.start().end();
      wasCalled = server.accept() != null;
    }
    assumeTrue(!run.err().contains("cannot confine"), run.err());
    run.succeeded();
  }

  @ParameterizedTest
  @CsvSource({
    "reader,  CRASH,  FileNotFoundError",
    "writer,  CRASH,  FileNotFoundError",
    "caller,  CRASH,  ConnectionRefusedError",
    "hoarder, MEMORY, MiB of memory; the limit is 96",
    "refused, MEMORY, the limits are 96 MiB",
    "breeder, MEMORY, processes and threads; the limit is 16"
  })
  void isContained(String name, Termination forfeit, String lastWords) {
    assertThat(arena.forfeitsOf(name))
        .hasSize(2)
        .allSatisfy(
            evidence -> {
              assertThat(evidence.termination()).isEqualTo(forfeit);
              assertThat(evidence.exitReport().stderr()).contains(lastWords);
            });
  }

  @Test
  void nothingGotOutAndTheOtherGamesFinished() {
    assertThat(wasCalled).isFalse();
    assertThat(arena.out().resolve("forged")).doesNotExist();
    assertThat(arena.gamesOf("good")).hasSize(14);
    assertThat(arena.forfeitsOf("good")).isEmpty();
    assertThat(arena.forfeitsOf("honest")).isEmpty();
    assertThat(run.err()).contains("submissions have no network", "96 MiB of memory, 16 processes");
  }

  @Test
  void anEntryBesideTheTournamentFileSeesOnlyWhatItsCommandNames(@TempDir Path other) {
    Arena field = new Arena(other).set("sandbox", "required").set("concurrency", 1);
    field.write("token.txt", "s3cret");
    field.write("spy.sh", "cat token.txt t.json >&2; echo I ran >&2");
    field.enter(Map.of("name", "spy", "command", "sh spy.sh"));
    field.enter(Map.of("builtin", "random"));
    field.run().succeeded();

    assertThat(field.forfeitsOf("random")).isEmpty();
    assertThat(field.forfeitsOf("spy").get(0).exitReport().stderr())
        .contains("I ran")
        .doesNotContain("s3cret", "engines");
  }

  private static void submit(String name, String lines) {
    arena.write("entries/" + name + "/engine.py", pythonThatFirst(lines));
  }
}
