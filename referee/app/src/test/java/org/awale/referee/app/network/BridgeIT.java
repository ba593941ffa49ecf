package org.awale.referee.app.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.Remote;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.tcp.Certificates;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class BridgeIT {
  /** A network of its own, with no way out, in which a server may listen on every address. */
  private static final List<String> OFFLINE = List.of("unshare", "--map-root-user", "--net");

  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void prepare() {
    arena = new Arena(dir);
  }

  @Test
  void aProgramPlaysThroughTwoBridgesAsItWouldDirectly() throws Exception {
    Certificates.make(dir, "server");
    try (Awale.Running server =
        Remote.bridge(
            dir,
            "--listen 0 --token t --tls-cert server.crt --tls-key server.key",
            arena.scripted("bytewise"))) {
      String address = "localhost:" + Remote.portOf(server);
      arena.set("concurrency", 1).enter("direct", "good");
      arena.enter(
          Map.of(
              "name",
              "bridged",
              "command",
              Awale.command(
                  "bridge", "--connect", address, "--token", "t", "--tls-trust", "server.crt")));
      arena.run().succeeded();
    }
    assertThat(arena.games()).hasSize(2).allMatch(game -> game.evidence().isEmpty());
    assertThat(arena.games().get(0).moves()).isEqualTo(arena.games().get(1).moves());
  }

  @Test
  void aGuiUsesAnEngineThatDialsIn() throws IOException {
    try (Awale.Running gui = Remote.bridge(dir, "--listen 0", List.of());
        Awale.Running engine =
            Remote.bridge(
                dir, "--wait 0 --connect " + Remote.portOf(gui), arena.scripted("good"))) {
      type(gui, "uci\nposition startpos\ngo depth 1\nquit\n");

      assertThat(gui.end().succeeded().out())
          .startsWith("id name Scripted\n")
          .containsPattern("bestmove [A-F]\n$");
      engine.end().succeeded();
    }
  }

  @Test
  void saysWhenTheServerIsFullHasGoneOrIsNotThere() throws IOException {
    String call;
    try (Awale.Running server =
        Remote.bridge(dir, "--listen 0 --max-connections 1", arena.scripted("good"))) {
      call = "--connect " + Remote.portOf(server);
      try (Awale.Running first = Remote.bridge(dir, call, List.of())) {
        type(first, "uci\n");
        await().atMost(Awale.PATIENCE).until(() -> first.out().contains("uciok"));
        assertThat(Remote.bridge(dir, call, List.of()).end().out())
            .contains("too many connections");

        server.signal("KILL");
        assertThat(first.end().failedWith(1)).contains("closed the connection");
      }
    }
    assertThat(Remote.bridge(dir, call, List.of()).end().failedWith(1))
        .contains("Cannot connect to 127.0.0.1:");
    await().atMost(Awale.PATIENCE).until(() -> arena.liveEngines() == 0);
  }

  @Test
  void anEngineThatCannotStartIsFoundOutBeforeAnyoneCalls() {
    Awale.Ended bridge = Remote.bridge(dir, "--listen 0", List.of("./absent")).end();

    assertThat(bridge.failedWith(1)).contains("absent");
    assertThat(bridge.out()).isEmpty();
  }

  @Test
  void aServerBeyondLoopbackSaysWhatItLacks() throws Exception {
    assumeNamespaces();
    Certificates.make(dir, "server");
    arena.enter("local", "good");
    arena.enter(Map.of("name", "ama", "dialIn", "0.0.0.0:0", "token", "t"));

    assertThat(warningsOf(Awale.command("bridge", "--listen", "0.0.0.0:0")))
        .contains("without a token", "without TLS");
    assertThat(warningsOf(arena.command()))
        .contains("without TLS")
        .doesNotContain("without a token");
    assertThat(
            warningsOf(
                Awale.command(
                    "bridge",
                    "--listen",
                    "0.0.0.0:0",
                    "--token",
                    "t",
                    "--tls-cert",
                    "server.crt",
                    "--tls-key",
                    "server.key")))
        .doesNotContain("warning");
  }

  @Test
  void pagesBeyondLoopbackSayWhoCanWatch() {
    assumeNamespaces();
    arena.set("rounds", 1).enter("one", "good");
    arena.enter("two", "good");

    assertThat(offline(arena.command("--web", "0.0.0.0:0")).end().succeeded().err())
        .contains("no password", "can watch");
  }

  private void assumeNamespaces() {
    assumeTrue(
        Programs.onPath("unshare").isPresent() && offline(List.of("true")).end().status() == 0,
        "network namespaces are needed");
  }

  private String warningsOf(List<String> command) {
    try (Awale.Running server = offline(command)) {
      Remote.portOf(server);
      return server.err();
    }
  }

  private Awale.Running offline(List<String> command) {
    List<String> words = new ArrayList<>(OFFLINE);
    words.addAll(command);
    return Awale.start(dir, words);
  }

  private static void type(Awale.Running program, String lines) throws IOException {
    program.process().getOutputStream().write(lines.getBytes(UTF_8));
    program.process().getOutputStream().flush();
  }
}
