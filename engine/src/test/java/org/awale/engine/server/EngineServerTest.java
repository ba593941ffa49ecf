package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awale.engine.server.Framing.TCP;
import static org.awale.engine.server.Framing.WEBSOCKET;
import static org.awale.engine.server.TestServer.ANY_PORT;
import static org.awale.engine.server.TestServer.LOOPBACK;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.engine.TestClient;
import org.awale.engine.uci.Session;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for both framings, and what only TCP has. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EngineServerTest {
  private static SelfSigned identity;

  @RegisterExtension final TestServer server = new TestServer();

  @BeforeAll
  static void makeCertificate(@TempDir Path folder) throws Exception {
    identity = new SelfSigned(folder);
  }

  @ParameterizedTest
  @EnumSource
  void eachConnectionIsItsOwnEngine(Framing framing) throws IOException {
    server.start(2, null);
    TestClient first = server.connect(framing).send("position startpos moves F", "go infinite");
    assertThat(server.connect(framing).send("d").await("Fen")).endsWith("-S");
    assertThat(first.send("stop").await("bestmove")).matches("bestmove [a-f].*");
    assertThat(first.send("quit").next()).isEqualTo(TestClient.END);
  }

  @ParameterizedTest
  @EnumSource
  void aClientGetsNoFilesAndOnlyItsShare(Framing framing) throws IOException {
    server.start(1, null);
    TestClient client = server.connect(framing);
    assertThat(client.send("uci").through("uciok"))
        .contains("option name Hash type spin default 2 min 1 max 2")
        .contains("option name Threads type spin default 1 min 1 max 1")
        .noneMatch(line -> line.contains("type string"));
    assertThat(client.send("setoption name TablebasePath value x").next()).contains("unknown");
    assertThat(client.send("setoption name Threads value 2").next()).contains("unchanged");
  }

  @ParameterizedTest
  @EnumSource
  void aDroppedConnectionStopsItsSearchAndFreesItsPlaceOnBothPorts(Framing framing)
      throws IOException {
    server.start(1, null);
    try (Socket socket = server.socket(framing)) {
      TestServer.client(socket, framing)
          .send("setoption name OwnBook value false", "go depth 199")
          .await("info depth");
      Framing other = framing == TCP ? WEBSOCKET : TCP;
      assertThat(server.connect(other).send("uci").next()).contains("the server is full");
    }
    server.awaitAnEngine();
  }

  @ParameterizedTest
  @EnumSource
  void anOverlongLineIsDropped(Framing framing) throws IOException {
    server.start(1, null);
    TestClient client =
        server.connect(framing).send("x".repeat(3 * Session.MAX_LINE_BYTES), "go depth 1");
    assertThat(client.next()).contains("more than 65536 bytes");
    assertThat(client.await("bestmove")).isEqualTo("bestmove 0000");
  }

  @ParameterizedTest
  @EnumSource
  void aClientThatNeverReadsIsDropped(Framing framing) throws IOException {
    server.start(1, null);
    Socket deaf = server.socket(framing);
    String lines = "uci\n".repeat(200);
    if (framing == WEBSOCKET) {
      new RawWebSocket(deaf).open();
    }
    byte[] requests =
        framing == TCP
            ? lines.getBytes(UTF_8)
            : RawWebSocket.frame(RawWebSocket.LAST | RawWebSocket.TEXT, lines);
    assertThatIOException()
        .isThrownBy(
            () -> {
              while (true) {
                deaf.getOutputStream().write(requests);
                Thread.sleep(10);
              }
            });
    server.awaitAnEngine();
  }

  @ParameterizedTest
  @EnumSource
  void aClientFarAheadOfItsEngineIsToldAndDropped(Framing framing) throws IOException {
    server.start(1, null);
    TestClient client = server.connect(framing).send("setoption name OwnBook value false");
    client.send("go depth 199\n".repeat(20_000));
    assertThat(client.through(TestClient.END))
        .anyMatch(line -> line.contains("over 1 MiB of commands"))
        .noneMatch(line -> line.startsWith("bestmove"));
    server.awaitAnEngine();
  }

  @ParameterizedTest
  @EnumSource
  void withoutATokenAnyAuthIsAccepted(Framing framing) throws IOException {
    server.start(1, null);
    assertThat(server.connect(framing).send("auth anything", "d").next()).isEqualTo("authok");
  }

  @ParameterizedTest
  @ValueSource(strings = {"auth sesam\nauth sesame\nuci", "auth sesame2", "auth", "uci"})
  void aWrongFirstLineIsRefused(String lines) throws IOException {
    server.start(1, "sesame");
    for (Framing framing : Framing.values()) {
      assertThat(server.connect(framing).send(lines).through(TestClient.END))
          .containsExactly("authfail", TestClient.END);
    }
  }

  @Test
  void clientsThatHaveNotLoggedInTakeNoEngineAndTheOldestMakeRoom() throws IOException {
    server.start(1, "sesame");
    TestClient oldest = server.connect(WEBSOCKET);
    Socket silent = server.socket(WEBSOCKET);
    server.connect(WEBSOCKET);
    for (int i = 2; i < Admission.MAX_WITHOUT_ENGINE; i++) {
      server.socket(TCP);
    }
    assertThat(server.connect(TCP).send("auth sesame\r\nuci").through("uciok"))
        .startsWith("authok");
    assertThat(oldest.next()).contains("the server is full");
    assertThat(oldest.next()).isEqualTo(TestClient.END);
    assertThat(answer(silent)).startsWith("HTTP/1.1 503").contains("the server is full");
  }

  @ParameterizedTest
  @EnumSource
  void speaksTlsAndNothingElse(Framing framing) throws Exception {
    server.start(1, "sesame", identity.files());
    assertThat(
            TestServer.client(server.socket(framing), TCP)
                .send("auth sesame\nuci")
                .through(TestClient.END))
        .doesNotContain("authok", "uciok");
    try (Socket socket = secureSocket(framing)) {
      TestClient client = TestServer.client(socket, framing);
      assertThat(client.send("auth sesame", "go depth 2").through("bestmove")).startsWith("authok");
    }
    assertThat(server.notices).singleElement().asString().contains("did not use TLS");
  }

  @Test
  void aPortWithoutTlsSaysThatItHasNone() throws Exception {
    server.start(1, null);
    try (Socket socket = secureSocket(TCP)) {
      assertThatIOException().isThrownBy(() -> socket.getOutputStream().write('d'));
    }
    assertThat(server.notices).singleElement().asString().contains("--tls-cert");
  }

  @ParameterizedTest
  @ValueSource(strings = {"go depth 10\n", "go depth 10", "go movetime 700\n", "go infinite\n"})
  void aClientThatEndsItsInputGetsItsAnswers(String go) throws IOException {
    server.start(1, null);
    String answer = ask(server.socket(TCP), "setoption name OwnBook value false\nisready\n" + go);
    assertThat(answer).contains("readyok\n").containsPattern("(?m)^bestmove [A-F]");
  }

  @Test
  void aClientThatEndsItsInputUnderTlsGetsItsAnswers() throws Exception {
    server.start(1, "sesame", identity.files());
    try (Socket socket = secureSocket(TCP)) {
      assertThat(ask(socket, "auth sesame\nsetoption name OwnBook value false\ngo movetime 300\n"))
          .startsWith("authok\n")
          .contains("bestmove");
    }
  }

  @Test
  void aClientThatEndsItsInputAndThenGoesFreesItsEngine() throws IOException {
    server.start(1, null);
    try (Socket socket = server.socket(TCP)) {
      TestClient client = TestServer.client(socket, TCP).send("go perft 40");
      socket.shutdownOutput();
      assertThat(client.next()).contains("the input has ended");
    }
    server.awaitAnEngine();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2 * Session.MAX_LINE_BYTES})
  void aPostedFormDrivesNoEngine(int pathLength) throws IOException {
    server.start(1, null);
    String post =
        "POST /%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n\nisready\n"
            .formatted("x".repeat(pathLength));
    assertThat(ask(server.socket(TCP), post))
        .startsWith("HTTP/1.1 400")
        .contains("--websocket")
        .doesNotContain("readyok", "info string");
    server.awaitAnEngine();
  }

  @Test
  void warnsOfWhatAnOpenServerLacks() {
    InetSocketAddress open = new InetSocketAddress(0);
    ServerConfig.Tls tls = new ServerConfig.Tls(Path.of("cert"), Path.of("key"));
    assertThat(warning(ANY_PORT, null, null)).isEmpty();
    assertThat(warning(open, "sesame", tls)).isEmpty();
    assertThat(warning(open, null, tls)).get().asString().contains("--token-file");
    assertThat(warning(open, "sesame", null)).get().asString().contains("--tls");
  }

  private static Optional<String> warning(
      InetSocketAddress address, String token, ServerConfig.Tls tls) {
    Origins none = Origins.named(List.of(), false);
    return new ServerConfig(Map.of(TCP, ANY_PORT, WEBSOCKET, address), none, 1, token, tls)
        .warning();
  }

  private Socket secureSocket(Framing framing) throws Exception {
    return identity.trustingSockets().createSocket(LOOPBACK, server.port(framing));
  }

  /** Does as {@code nc -N} does. */
  private static String ask(Socket socket, String input) throws IOException {
    socket.getOutputStream().write(input.getBytes(UTF_8));
    socket.shutdownOutput();
    return answer(socket);
  }

  private static String answer(Socket socket) throws IOException {
    return new String(socket.getInputStream().readAllBytes(), UTF_8);
  }
}
