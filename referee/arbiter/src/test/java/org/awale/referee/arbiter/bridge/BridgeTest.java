package org.awale.referee.arbiter.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.tcp.Address;
import org.awale.referee.arbiter.tcp.ConnectAttempt;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.tcp.Network;
import org.awale.referee.arbiter.tcp.Origins;
import org.awale.referee.arbiter.tcp.Ports;
import org.awale.referee.arbiter.tcp.Token;
import org.awale.referee.arbiter.testing.PageSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Serves a shell script to one client at a time, on a TCP port and a WebSocket port. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Execution(ExecutionMode.CONCURRENT)
class BridgeTest {
  private static final String ENGINE =
      """
      while read -r line; do case $line in
        uci) echo uciok;;
        quit) exit;;
        go) printf 'bestmove '; sleep 2; echo A;;
        hang) echo hanging; exec sleep 600;;
        odd) printf 'one\\r\\ntw'; sleep 0.1; printf 'o \\377\\nlast'; exit;;
        endless) exec cat /dev/zero;;
        *) echo "heard $line";;
      esac; done""";

  private final Network network = new Network();
  private final Reaper reaper = new Reaper();
  private final Queue<String> notices = new ConcurrentLinkedQueue<>();
  private final Queue<Process> engines = new ConcurrentLinkedQueue<>();
  private Thread server;
  private int tcp;
  private int webSocket;

  @AfterEach
  void stop() {
    server.interrupt();
    network.close();
    reaper.close();
  }

  @Test
  void aPageSendsLinesInAnyFramesAndGetsOneToAFrame() throws Exception {
    serve(new Token("sesame"));
    try (PageSocket page = new PageSocket(webSocket)) {
      page.send("auth sesame").sendFragment("a\nb").send("c\n").send("").send("d").send("odd");

      for (String line :
          List.of(
              "authok",
              "heard a",
              "heard bc",
              "heard d",
              "one",
              "two \uFFFD",
              "last",
              "closed 1000")) {
        assertThat(page.next()).isEqualTo(line);
      }
    }
    try (PageSocket guesser = new PageSocket(webSocket).send("auth guess")) {
      assertThat(List.of(guesser.next(), guesser.next()))
          .containsExactly("authfail", "closed 1008");
    }
  }

  @Test
  void anEndlessLineEndsTheWebSocket() throws Exception {
    serve(null);
    try (PageSocket page = new PageSocket(webSocket).send("endless")) {
      assertThat(page.next()).isEqualTo("closed 1009");
    }
    awaitNoEngine();
  }

  @Test
  void anOversizedFrameEndsTheWebSocketAndSaysSo() throws Exception {
    serve(null);
    try (PageSocket page = new PageSocket(webSocket).send("x".repeat(270_000))) {
      assertThat(page.next()).isEqualTo("closed 1009");
    }
  }

  @Test
  void aClientThatLeavesAHungEngineAndCallsAgainGetsItsSlot() throws Exception {
    serve(null);
    try (PageSocket first = new PageSocket(webSocket).send("hang")) {
      assertThat(first.next()).isEqualTo("hanging");
    }
    try (PageSocket second = new PageSocket(webSocket).send("uci")) {
      assertThat(second.next()).isEqualTo("uciok");
    }
  }

  @Test
  void aConsoleWhoseInputEndsGetsItsAnswersWhole() throws Exception {
    serve(null);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Bridge(network, notices::add)
        .connectToEngine(
            Endpoint.of("127.0.0.1:" + tcp),
            new Console(new ByteArrayInputStream("go".getBytes(UTF_8)), out),
            Duration.ZERO);
    assertThat(out.toString(UTF_8).lines()).contains("bestmove A");
  }

  @Test
  void thePortsShareTheLimitAndSayWhenItIsReached() throws Exception {
    serve(null);
    try (Socket first = send(tcp, "uci\n")) {
      assertThat(first.getInputStream().readNBytes(6)).asString(UTF_8).isEqualTo("uciok\n");
      try (PageSocket second = new PageSocket(webSocket)) {
        assertThat(second.next()).startsWith("info string too many connections");
        assertThat(second.next()).isEqualTo("closed 1013");
      }
    }
  }

  @Test
  void aClientThatEndsItsInputGetsItsAnswersWhole() throws Exception {
    serve(null);

    assertThat(ask(tcp, "uci\ngo").lines()).contains("uciok", "bestmove A");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 170_000})
  void aClientThatHasGoneFreesAnEngineThatHangs(int unreadBytes) throws Exception {
    serve(null);
    try (Socket client = send(tcp, "hang\n")) {
      assertThat(client.getInputStream().readNBytes(8)).asString(UTF_8).isEqualTo("hanging\n");
      client.getOutputStream().write(new byte[unreadBytes]);
    }

    awaitNoEngine();
    await().until(() -> ask(tcp, "uci\n").contains("uciok"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100_000})
  void aPostedFormStartsNoEngine(int pathLength) throws Exception {
    serve(null);

    assertThat(ask(tcp, "POST /" + "x".repeat(pathLength) + " HTTP/1.1\r\n\r\nuci\n"))
        .startsWith("HTTP/1.1 400")
        .contains("--websocket");
    assertThat(engines).isEmpty();
  }

  @Test
  void refusalsSayWhatToDoAndCannotFloodTheTerminal() throws Exception {
    serve(null);

    assertThat(ask(webSocket, "GET / HTTP/1.1\r\n\r\n")).contains("not a web page");
    assertThat(ask(webSocket, "uci\n")).startsWith("info string").contains("ws://", "--listen");
    for (int i = 0; i < 60; i++) {
      String site = "https://" + i / 2 + ".example";
      assertThat(ask(webSocket, PageSocket.REQUEST + "Origin: " + site + "\r\n\r\n"))
          .startsWith("HTTP/1.1 403")
          .endsWith("--allow-origin " + site + "\n");
    }
    assertThat(notices)
        .filteredOn(notice -> notice.startsWith("Refused"))
        .hasSize(20)
        .doesNotHaveDuplicates()
        .anyMatch(notice -> notice.endsWith("--allow-origin https://0.example"));
    assertThat(engines).isEmpty();
  }

  @Test
  void theRefereeSaysWhenItCallsTheWrongKindOfPort() throws Exception {
    serve(new Token("sesame"));
    Endpoint wrong = Endpoint.of("ws://127.0.0.1:" + tcp);

    assertThatThrownBy(
            () -> ConnectAttempt.open(network, wrong, Duration.ofSeconds(30), Duration.ZERO))
        .hasMessageContainingAll(wrong + " did not take up WebSocket", "400", "--websocket");
  }

  private void serve(Token token) throws InterruptedException {
    Address anyPort = Address.toListenOn("0");
    Ports ports =
        new Ports(anyPort, anyPort, new Origins(List.of(PageSocket.ORIGIN), false), token, null);
    Connector engine =
        (slot, limit) -> {
          Reaper.Tree tree = ProcessLink.startTree(new ProcessBuilder("sh", "-c", ENGINE), reaper);
          engines.add(tree.root());
          return new ProcessLink(tree);
        };
    BlockingQueue<String> opened = new LinkedBlockingQueue<>();
    server =
        Daemons.start(
            "server",
            () -> {
              try {
                new Bridge(network, notices::add).serve(ports, engine, 1, opened::add);
              } catch (EngineFailure | InterruptedException e) {
                notices.add(e.toString());
              }
            });
    tcp = Endpoint.of(opened.take()).address().port();
    webSocket = Endpoint.of(opened.take()).address().port();
    engines.clear(); // of the one that showed that it can start
  }

  private void awaitNoEngine() {
    assertThat(engines).isNotEmpty();
    await()
        .atMost(Duration.ofSeconds(30))
        .until(() -> engines.stream().noneMatch(Process::isAlive));
  }

  private static Socket send(int port, String text) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  /** Does as {@code nc -N} does. */
  private static String ask(int port, String text) throws IOException {
    try (Socket socket = send(port, text)) {
      socket.shutdownOutput();
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
