package org.awale.referee.app.network;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Remote;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.PageSocket;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
@Timeout(180)
class WebSocketIT {
  private static final int CROWD = 200;
  private static final List<String> ENGINE =
      List.of(
          "sh",
          "-c",
          "while read -r line; do case $line in uci) echo uciok;; isready) echo readyok;;"
              + " hang) exec sleep 600;; quit) exit;; esac; done");

  /** Whole frames with a mask of zero: two texts and a ping. */
  private static final List<String> FLOODS =
      List.of("\201\207\0\0\0\0isready", "\201\204\0\0\0\0hang", "\211\204\0\0\0\0ping");

  @TempDir Path dir;

  @Test
  void theCommandsTakeAWebSocketAsAnEngine() throws IOException {
    try (Awale.Running server = Remote.ourEngine(dir, "--websocket 0 --player greedy")) {
      String address = "127.0.0.1:" + Remote.portOf(server);
      String url = "ws://" + address + "/oware";
      assertThat(server.out()).isEqualTo("listening on ws://" + address + "\n");

      assertThat(run("check", url, "--position", "Ff").out()).contains("bestmove");
      assertThat(run("match", url, "builtin:random", "--rounds", "1", "--tc", "depth=1").out())
          .contains(address)
          .doesNotContain("forfeit");
      try (Awale.Running gui = Remote.bridge(dir, "--connect " + url, List.of())) {
        gui.process().outputWriter().append("uci\n").flush();
        await().atMost(Awale.PATIENCE).until(() -> gui.out().endsWith("uciok\n"));
      }
    }
  }

  @Test
  void aBridgeRefusesOriginsWithoutAWebSocket() {
    assertThat(
            Remote.bridge(dir, "--listen 0 --allow-origin " + PageSocket.ORIGIN, ENGINE)
                .end()
                .failedWith(2))
        .contains("needs --websocket");
  }

  @Test
  void aCrowdThatFloodsAndVanishesLeavesNothingInABridgeAndHoldsNobodyUp() throws Exception {
    assumeTrue(Files.isDirectory(Path.of("/proc/self/task")), "threads are counted in /proc");
    try (Awale.Running bridge =
            Remote.bridge(dir, "--websocket 0 --allow-origin " + PageSocket.ORIGIN, ENGINE);
        PageSocket polite = new PageSocket(Remote.portOf(bridge))) {
      assertThat(polite.send("uci").next()).isEqualTo("uciok");
      Holdings before = Holdings.of(bridge.process());

      List<SocketChannel> crowd = new ArrayList<>();
      List<ByteBuffer> floods = new ArrayList<>();
      for (int i = 0; i < CROWD; i++) {
        crowd.add(open(Remote.portOf(bridge)));
        floods.add(ISO_8859_1.encode(FLOODS.get(i % FLOODS.size()).repeat(10_000)));
      }
      for (int round = 0; round < 10; round++) {
        for (int i = 0; i < CROWD; i++) {
          flood(crowd.get(i), floods.get(i));
        }
        assertThat(polite.send("isready").next()).isEqualTo("readyok");
      }
      assertThat(Holdings.of(bridge.process()).threads()).isGreaterThan(before.threads());
      for (int i = 0; i < CROWD; i++) {
        crowd.get(i).setOption(StandardSocketOptions.SO_LINGER, -(i % 2)).close();
      }

      await()
          .atMost(Awale.PATIENCE)
          .untilAsserted(() -> assertThat(Holdings.of(bridge.process())).isEqualTo(before));
      try (PageSocket late = new PageSocket(Remote.portOf(bridge))) {
        assertThat(late.send("uci").next()).isEqualTo("uciok");
      }
      assertThat(bridge.err()).doesNotContain("Exception");
    }
  }

  private Awale.Ended run(String... words) {
    return Awale.start(dir, Awale.command(words)).end().succeeded();
  }

  private static SocketChannel open(int port) throws IOException {
    SocketChannel socket =
        SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    socket.write(ISO_8859_1.encode(PageSocket.REQUEST + "\r\n"));
    assertThat(socket.socket().getInputStream().readNBytes(12))
        .asString()
        .isEqualTo("HTTP/1.1 101");
    socket.configureBlocking(false);
    return socket;
  }

  private static void flood(SocketChannel socket, ByteBuffer frames) {
    try {
      socket.write(frames.hasRemaining() ? frames : frames.rewind());
    } catch (IOException turnedAway) {
      // Most of the crowd finds the bridge full.
    }
  }

  /**
   * The JVM's own threads come and go, such as its compilers and its pool that waits for processes.
   */
  private record Holdings(long threads, long descriptors, long processes) {
    private static final String OF_THE_JVM = "(?s)(process reaper|C[12] Compiler|GC |G1 ).*";

    static Holdings of(Process process) {
      File folder = new File("/proc/" + process.pid());
      return new Holdings(
          Stream.of(new File(folder, "task").listFiles()).filter(Holdings::isOurs).count(),
          new File(folder, "fd").list().length,
          process.descendants().count());
    }

    private static boolean isOurs(File thread) {
      try {
        return !Files.readString(thread.toPath().resolve("comm")).matches(OF_THE_JVM);
      } catch (IOException ended) {
        return false;
      }
    }
  }
}
