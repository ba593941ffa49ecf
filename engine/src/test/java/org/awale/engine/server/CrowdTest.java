package org.awale.engine.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.awale.engine.server.Framing.WEBSOCKET;
import static org.awale.engine.server.RawWebSocket.LAST;
import static org.awale.engine.server.RawWebSocket.PING;
import static org.awale.engine.server.RawWebSocket.TEXT;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.awale.engine.TestClient;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** 200 WebSocket clients come, flood and vanish, beside one that behaves. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrowdTest {
  private static final int CROWD = 200;
  private static final File DESCRIPTORS = new File("/proc/self/fd");
  private static final int SEARCHERS = 2;
  private static final byte[] SEARCH = RawWebSocket.frame(LAST | TEXT, "go perft 40");
  private static final List<byte[]> FLOODS =
      List.of(
          RawWebSocket.frame(LAST | TEXT, "isready"),
          RawWebSocket.frame(LAST | TEXT, "uci\nd\n"),
          RawWebSocket.frame(LAST | PING, "ping"),
          RawWebSocket.frame(LAST | TEXT, "x".repeat(70_000)));

  @RegisterExtension final TestServer server = new TestServer();

  @ParameterizedTest
  @ValueSource(ints = {16, CROWD + 1})
  void leavesNothingAndHoldsNobodyUp(int engines) throws IOException {
    assumeTrue(DESCRIPTORS.isDirectory(), "descriptors are counted in /proc");
    server.start(engines, null);
    TestClient polite = server.connect(WEBSOCKET);
    polite.send("go depth 2").await("bestmove");
    Set<Object> before = threadsAndSockets();

    List<Flooder> crowd = new ArrayList<>();
    for (int i = 0; i < CROWD; i++) {
      crowd.add(
          new Flooder(
              server.port(WEBSOCKET), i < SEARCHERS ? SEARCH : FLOODS.get(i % FLOODS.size())));
    }
    assertThat(threadsAndSockets()).hasSizeGreaterThan(before.size() + CROWD);
    for (int round = 0; round < 10; round++) {
      crowd.forEach(Flooder::flood);
      assertThat(polite.send("isready").next()).isEqualTo("readyok");
    }
    assertThat(polite.send("go depth 2").await("bestmove")).matches("bestmove [A-F].*");
    for (int i = 0; i < CROWD; i++) {
      crowd.get(i).vanish(i % 2 == 0);
    }

    await()
        .pollInSameThread()
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(() -> assertThat(threadsAndSockets()).isSubsetOf(before));
    for (int i = 0; i < 15; i++) {
      assertThat(server.connect(WEBSOCKET).send("isready").next()).isEqualTo("readyok");
    }
  }

  private static Set<Object> threadsAndSockets() {
    Set<Object> held = new HashSet<>(Thread.getAllStackTraces().keySet());
    for (File descriptor : DESCRIPTORS.listFiles()) {
      try {
        held.add(Files.readSymbolicLink(descriptor.toPath()));
      } catch (IOException closedMeanwhile) {
        // Such as the one that listed the folder.
      }
    }
    return held;
  }

  /** Writes as much as its socket takes, and reads nothing after the handshake. */
  private static final class Flooder {
    private final SocketChannel socket;
    private final ByteBuffer frames = ByteBuffer.allocate(80_000);

    Flooder(int port, byte[] frame) throws IOException {
      socket = SocketChannel.open(new InetSocketAddress(TestServer.LOOPBACK, port));
      new RawWebSocket(socket.socket()).open();
      socket.configureBlocking(false);
      while (frames.remaining() >= frame.length) {
        frames.put(frame);
      }
      frames.flip();
    }

    void flood() {
      try {
        socket.write(frames.hasRemaining() ? frames : frames.rewind());
      } catch (IOException dropped) {
        // The server may drop a client that floods.
      }
    }

    void vanish(boolean byReset) throws IOException {
      socket.setOption(StandardSocketOptions.SO_LINGER, byReset ? 0 : -1);
      socket.close();
    }
  }
}
