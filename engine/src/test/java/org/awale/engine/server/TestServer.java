package org.awale.engine.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.awale.engine.TestClient;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TablebaseSet;
import org.awale.engine.uci.Setup;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A server on loopback with a port of each framing, which is closed with its clients' sockets. */
final class TestServer implements AfterEachCallback {
  static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  static final InetSocketAddress ANY_PORT = new InetSocketAddress(LOOPBACK, 0);
  static final String SITE = "http://localhost:8000";

  private static final Setup SETUP =
      new Setup(
          PlayerKind.AWALE, Rules.AWALE, new TablebaseSet(), new Setup.ResourceLimits(2, 1, false));

  final Queue<String> notices = new ConcurrentLinkedQueue<>();
  private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
  private EngineServer server;

  void start(int connections, String token) throws IOException {
    start(connections, token, null);
  }

  void start(int connections, String token, ServerConfig.Tls tls) throws IOException {
    ServerConfig config =
        new ServerConfig(
            Map.of(Framing.TCP, ANY_PORT, Framing.WEBSOCKET, ANY_PORT),
            Origins.named(List.of(SITE), token != null),
            connections,
            token,
            tls);
    server = new EngineServer(SETUP, config, notices::add);
  }

  int port(Framing framing) {
    return server.port(framing);
  }

  Socket socket(Framing framing) throws IOException {
    Socket socket = new Socket(LOOPBACK, port(framing));
    socket.setTcpNoDelay(true);
    sockets.add(socket);
    return socket;
  }

  TestClient connect(Framing framing) throws IOException {
    return client(socket(framing), framing);
  }

  static TestClient client(Socket socket, Framing framing) throws IOException {
    return framing == Framing.TCP
        ? TestClient.over(socket.getInputStream(), socket.getOutputStream())
        : new RawWebSocket(socket).open().client();
  }

  void awaitAnEngine() throws IOException {
    String first = connect(Framing.TCP).send("uci").next();
    for (int tries = 0; tries < 30 && first.contains("full"); tries++) {
      first = connect(Framing.TCP).send("uci").next();
    }
    assertThat(first).startsWith("id name");
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    if (server != null) {
      server.close();
    }
  }
}
