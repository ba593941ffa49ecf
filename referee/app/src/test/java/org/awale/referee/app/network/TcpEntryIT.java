package org.awale.referee.app.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.Remote;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.tcp.Certificates;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Wire;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Engines that listen, and that the referee calls. */
@Tag("full")
class TcpEntryIT {
  private static final String TOKEN = "k3y-of-the-server";

  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void enter() {
    arena = new Arena(dir).set("rounds", 2);
    arena.enter("local", "good");
  }

  @Test
  void aDroppedConnectionIsOneCrashAndTheNextGameReconnects() throws IOException {
    try (Awale.Running server = Remote.bridge(dir, "--listen 0", Remote.hangingOnce(arena));
        Wire wire = new Wire(Remote.portOf(server))) {
      arena.enter(Map.of("name", "remote", "tcp", wire.address(), "connections", 1));
      try (Awale.Running referee = arena.start()) {
        await().atMost(Awale.PATIENCE).until(arena::isThinking);
        wire.cut();
        referee.end().succeeded();
      }
      await("the bridge ends the engines of closed links")
          .atMost(Awale.PATIENCE)
          .until(() -> server.process().children().noneMatch(TcpEntryIT::isScripted));
    }
    assertThat(arena.games()).hasSize(4);
    assertThat(arena.forfeitsOf("remote"))
        .extracting(Evidence::termination)
        .containsExactly(Termination.CRASH);
  }

  @ParameterizedTest
  @CsvSource({"tcp, localhost:PORT", "websocket, wss://localhost:PORT/a/path?key=" + TOKEN})
  void ourEngineServesOverTlsOnlyThoseWhoKnowItsToken(String key, String form) throws Exception {
    Certificates.make(dir, "server");
    arena.write("token", TOKEN + "\n");
    String flags = " 0 --token-file token --tls-cert server.crt --tls-key server.key";

    try (Awale.Running server =
        Remote.ourEngine(dir, (key.equals("tcp") ? "--listen" : "--websocket") + flags)) {
      String address = form.replace("PORT", String.valueOf(Remote.portOf(server)));
      arena.set("rounds", 1).set("format", "gauntlet");
      arena.enter(Map.of("name", "right", key, address, "token", TOKEN, "tlsTrust", "server.crt"));
      arena.enter(
          Map.of("name", "wrong", key, address, "token", TOKEN + "?", "tlsTrust", "server.crt"));
      arena.enter(Map.of("name", "wary", key, address, "token", TOKEN, "tls", true));
      Awale.Ended run = arena.run("--debug").succeeded();
      assertThat(run.out() + run.err() + server.out() + server.err()).doesNotContain(TOKEN);
    }
    assertThat(arena.gamesOf("right")).hasSize(2).allMatch(game -> game.evidence().isEmpty());
    assertNeverStarted("wrong", "refused the token");
    assertNeverStarted("wary", "is not trusted");
    Remote.assertNowhereIn(arena.out(), TOKEN);
  }

  @Test
  void aServerThatRepeatsWhatItIsSentDoesNotGetTheTokenIntoTheResults() throws IOException {
    List<String> parrot =
        List.of(
            "sh",
            "-c",
            "while read -r line; do echo \"unknown: $line\"; echo uciok; [ \"$line\" = quit ] && exit; done");
    try (Awale.Running server = Remote.bridge(dir, "--listen 0", parrot)) {
      arena
          .set("rounds", 1)
          .enter(
              Map.of(
                  "name", "parrot", "tcp", "localhost:" + Remote.portOf(server), "token", TOKEN));
      arena.run("--debug").succeeded();
    }
    assertNeverStarted("parrot", "answered the token with \"unknown:\"");
    Remote.assertNowhereIn(arena.out(), TOKEN);
  }

  private void assertNeverStarted(String entry, String cause) {
    assertThat(arena.forfeitsOf(entry))
        .hasSize(2)
        .allSatisfy(
            item -> {
              assertThat(item.termination()).isEqualTo(Termination.NO_START);
              assertThat(item.cause().toString()).contains(cause);
            });
  }

  private static boolean isScripted(ProcessHandle process) {
    return process.info().commandLine().orElse("").contains("scripted.py");
  }
}
