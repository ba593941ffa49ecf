package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.engine.TestClient;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TablebaseSet;
import org.awale.engine.uci.Session;
import org.awale.engine.uci.Setup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EngineServerTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final InetSocketAddress ANY_PORT = new InetSocketAddress(LOOPBACK, 0);
  private static final Setup SETUP =
      new Setup(
          PlayerKind.AWALE, Rules.AWALE, new TablebaseSet(), new Setup.ResourceLimits(2, 1, false));

  private final List<Socket> sockets = new ArrayList<>();
  private EngineServer server;

  @AfterEach
  void close() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    if (server != null) {
      server.close();
    }
  }

  @Test
  void eachConnectionIsItsOwnEngine() throws IOException {
    start(2, null);
    TestClient first = connect().send("position startpos moves F", "go infinite");
    assertThat(connect().send("d").await("Fen")).endsWith("-S");
    assertThat(first.send("stop").await("bestmove")).matches("bestmove [a-f].*");
    assertThat(first.send("quit").next()).isEqualTo(TestClient.END);
  }

  @Test
  void aClientGetsNoFilesAndOnlyItsShare() throws IOException {
    start(1, null);
    TestClient client = connect();
    assertThat(client.send("uci").through("uciok"))
        .contains("option name Hash type spin default 2 min 1 max 2")
        .contains("option name Threads type spin default 1 min 1 max 1")
        .noneMatch(line -> line.contains("type string"));
    assertThat(client.send("setoption name TablebasePath value x").next()).contains("unknown");
    assertThat(client.send("setoption name Threads value 2").next()).contains("unchanged");
  }

  @Test
  void aDroppedConnectionStopsItsSearchAndFreesItsPlace() throws IOException {
    start(1, null);
    connect().send("setoption name OwnBook value false", "go depth 199").await("info depth");
    assertThat(connect().send("uci").next()).contains("the server is full");
    sockets.get(0).close();
    awaitAnEngine();
  }

  @Test
  void anOverlongLineIsDropped() throws IOException {
    start(1, null);
    TestClient client = connect().send("x".repeat(3 * Session.MAX_LINE_BYTES), "go depth 1");
    assertThat(client.next()).contains("more than 65536 bytes");
    assertThat(client.await("bestmove")).isEqualTo("bestmove 0000");
  }

  @Test
  void aClientThatNeverReadsIsDropped() throws IOException {
    start(1, null);
    Socket deaf = open(new Socket(LOOPBACK, server.port()));
    byte[] requests = "uci\n".repeat(200).getBytes(UTF_8);
    assertThatIOException()
        .isThrownBy(
            () -> {
              while (true) {
                deaf.getOutputStream().write(requests);
                Thread.sleep(10);
              }
            });
    awaitAnEngine();
  }

  @Test
  void aClientFarAheadOfItsEngineIsDropped() throws IOException {
    start(1, null);
    TestClient client = connect().send("setoption name OwnBook value false");
    client.send("go depth 199\n".repeat(20_000));
    assertThat(client.through(TestClient.END)).noneMatch(line -> line.startsWith("bestmove"));
    awaitAnEngine();
  }

  @Test
  void withoutATokenAnyAuthIsAccepted() throws IOException {
    start(1, null);
    assertThat(connect().send("auth anything", "d").next()).isEqualTo("authok");
  }

  @ParameterizedTest
  @ValueSource(strings = {"auth sesam\nauth sesame\nuci", "auth sesame2", "auth", "uci"})
  void aWrongFirstLineIsRefused(String lines) throws IOException {
    start(1, "sesame");
    assertThat(connect().send(lines).through(TestClient.END))
        .containsExactly("authfail", TestClient.END);
  }

  @Test
  void clientsThatHaveNotLoggedInTakeNoEngineAndAreCapped() throws IOException {
    start(1, "sesame");
    TestClient first = connect();
    for (int i = 0; i < EngineServer.EXTRA_SOCKETS; i++) {
      open(new Socket(LOOPBACK, server.port()));
    }
    assertThat(connect().next()).isEqualTo(TestClient.END);
    assertThat(first.send("auth sesame\r\nuci").through("uciok")).startsWith("authok");
  }

  @Test
  void speaksTlsAndNothingElse(@TempDir Path folder) throws Exception {
    SelfSigned identity = new SelfSigned(folder);
    server = new EngineServer(SETUP, new ServerConfig(ANY_PORT, 1, "sesame", identity.files()));
    assertThat(connect().send("auth sesame", "uci").through(TestClient.END))
        .doesNotContain("authok", "uciok");
    Socket socket = open(identity.trustingSockets().createSocket(LOOPBACK, server.port()));
    TestClient client = TestClient.over(socket.getInputStream(), socket.getOutputStream());
    assertThat(client.send("auth sesame", "go depth 2").through("bestmove")).startsWith("authok");
  }

  @Test
  void warnsOfWhatAnOpenServerLacks() {
    InetSocketAddress open = new InetSocketAddress(0);
    ServerConfig.Tls tls = new ServerConfig.Tls(Path.of("cert"), Path.of("key"));
    assertThat(new ServerConfig(ANY_PORT, 1, null, null).warning()).isEmpty();
    assertThat(new ServerConfig(open, 1, "sesame", tls).warning()).isEmpty();
    assertThat(new ServerConfig(open, 1, null, tls).warning())
        .get()
        .asString()
        .contains("--token-file");
    assertThat(new ServerConfig(open, 1, "sesame", null).warning())
        .get()
        .asString()
        .contains("--tls");
  }

  private void start(int connections, String token) throws IOException {
    server = new EngineServer(SETUP, new ServerConfig(ANY_PORT, connections, token, null));
  }

  private void awaitAnEngine() throws IOException {
    String first = connect().send("uci").next();
    for (int tries = 0; tries < 30 && first.contains("full"); tries++) {
      first = connect().send("uci").next();
    }
    assertThat(first).startsWith("id name");
  }

  private TestClient connect() throws IOException {
    Socket socket = open(new Socket(LOOPBACK, server.port()));
    return TestClient.over(socket.getInputStream(), socket.getOutputStream());
  }

  private Socket open(Socket socket) {
    sockets.add(socket);
    return socket;
  }
}
