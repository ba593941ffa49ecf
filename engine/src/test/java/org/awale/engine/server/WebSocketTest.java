package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.engine.server.Framing.TCP;
import static org.awale.engine.server.Framing.WEBSOCKET;
import static org.awale.engine.server.RawWebSocket.BINARY;
import static org.awale.engine.server.RawWebSocket.CLOSE;
import static org.awale.engine.server.RawWebSocket.LAST;
import static org.awale.engine.server.RawWebSocket.MORE;
import static org.awale.engine.server.RawWebSocket.PING;
import static org.awale.engine.server.RawWebSocket.PONG;
import static org.awale.engine.server.RawWebSocket.TEXT;

import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WebSocketTest {
  @RegisterExtension final TestServer server = new TestServer();

  @BeforeEach
  void start() throws IOException {
    server.start(1, null);
  }

  @Test
  void readsLinesHoweverTheyAreFramed() throws IOException {
    RawWebSocket page = open("Origin: " + TestServer.SITE, "Cookie: a=" + "b".repeat(20_000));
    page.send(TEXT, "isr").send(LAST | PING, "there?").send(MORE, "eady").send(LAST | MORE, "");
    RawWebSocket.Frame pong = page.read();
    assertThat(pong.kind()).isEqualTo(LAST | PONG);
    assertThat(pong.text()).isEqualTo("there?");

    page.send(LAST | TEXT, "isready\n").send(LAST | TEXT, "").send(LAST | PONG, "quit");
    page.send(LAST | TEXT, "isready\r\nisready").send(LAST | BINARY, "isready");
    page.send(LAST | TEXT, "quit");
    for (int i = 0; i < 5; i++) {
      assertThat(page.read().text()).isEqualTo("readyok");
    }
    assertThat(page.read().kind()).isEqualTo(LAST | CLOSE);
  }

  @Test
  void aClosingFrameIsAnsweredAndFreesTheEngine() throws IOException {
    RawWebSocket page = open().send(LAST | TEXT, "go perft 40").send(LAST | CLOSE, "");
    assertThat(page.closeStatus()).isEqualTo(1000);
    server.awaitAnEngine();
  }

  @Test
  void aFullServerSaysSoInALineAndInItsClosingFrame() throws IOException {
    server.awaitAnEngine();
    RawWebSocket page = open().send(LAST | TEXT, "uci");
    assertThat(page.read().text()).startsWith("info string the server is full");
    assertThat(page.closeStatus()).isEqualTo(1013);
  }

  @Test
  void aFrameThatIsTooLongOrMalformedEndsTheConnectionWithItsReason() throws IOException {
    RawWebSocket page = open().send(LAST | TEXT, "x".repeat(TextFrames.MAX_FRAME_BYTES + 1));
    assertThat(page.read().text()).contains("more than 262144 bytes");
    assertThat(page.closeStatus()).isEqualTo(1009);
    assertThat(open().send(LAST | MORE, "uci").closeStatus()).isEqualTo(1002);
  }

  @Test
  void aPageOfAnotherSiteGetsOnlyTheFlagToAdd() throws IOException {
    String request = RawWebSocket.request("Origin: http://localhost:8001") + "isready\n";
    for (int i = 0; i < 2; i++) {
      assertThat(answer(WEBSOCKET, request))
          .startsWith("HTTP/1.1 403")
          .endsWith("--allow-origin http://localhost:8001\n");
    }
    assertThat(server.notices)
        .singleElement()
        .asString()
        .endsWith("--allow-origin http://localhost:8001");
  }

  @Test
  void strangersCannotFillTheLog() throws IOException {
    for (int i = 0; i < 2 * RefusalLog.MAX_REASONS; i++) {
      assertThat(answer(WEBSOCKET, RawWebSocket.request("Origin: https://" + i + ".example")))
          .contains("--allow-origin https://" + i + ".example");
    }
    assertThat(server.notices).hasSize(RefusalLog.MAX_REASONS + 1);
  }

  @Test
  void aClientAtTheWrongDoorIsToldWhereToGo() throws IOException {
    assertThat(answer(WEBSOCKET, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"))
        .contains("text/plain", "not a web page");
    assertThat(answer(WEBSOCKET, RawWebSocket.request().replace("GET", "POST")))
        .startsWith("HTTP/1.1 400");
    assertThat(answer(WEBSOCKET, RawWebSocket.request("Cookie: " + "b".repeat(70_000))))
        .contains("too long");
    assertThat(answer(WEBSOCKET, "uci\n")).startsWith("info string").contains("ws://", "--listen");
    assertThat(answer(TCP, RawWebSocket.request()))
        .startsWith("HTTP/1.1 400")
        .contains("--websocket");
    assertThat(server.notices).hasSize(2);
  }

  private RawWebSocket open(String... headers) throws IOException {
    return new RawWebSocket(server.socket(WEBSOCKET)).open(headers);
  }

  private String answer(Framing port, String request) throws IOException {
    try (Socket socket = server.socket(port)) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
