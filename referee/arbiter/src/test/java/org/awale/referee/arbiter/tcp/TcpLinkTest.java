package org.awale.referee.arbiter.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.player.Watchdog;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Holds the link against a peer that misbehaves on a plain socket. */
@Timeout(60)
class TcpLinkTest {
  private static final Duration AMPLE = Duration.ofSeconds(30);

  private final Network network = new Network();
  private final Watchdog watchdog = Watchdog.start();
  private ServerSocket server;
  private TcpLink link;
  private Socket peer;

  @BeforeEach
  void connect() throws Exception {
    server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    Endpoint endpoint = Endpoint.of("127.0.0.1:" + server.getLocalPort());
    link = ConnectAttempt.open(network, endpoint, AMPLE, Duration.ZERO);
    peer = server.accept();
  }

  @AfterEach
  void disconnect() throws IOException {
    watchdog.close();
    network.close();
    peer.close();
    server.close();
  }

  @Test
  void whatCameBeforeTheEndIsStillRead() throws Exception {
    peer.getOutputStream().write("id name Last\r\nuciok\n".getBytes(UTF_8));
    peer.close();
    await().until(() -> !link.isOpen());

    assertThat(client().handshake(AMPLE).name()).isEqualTo("Last");
  }

  @Test
  void aDroppedConnectionIsACrash() throws IOException {
    peer.setSoLinger(true, 0);
    peer.close();

    assertFault(Fault.CRASH, "go", AMPLE);
  }

  @Test
  void silenceLosesOnTime() {
    assertFault(Fault.TIME, "go", Duration.ofMillis(50));
  }

  @Test
  void aPeerThatStopsReadingCannotBlockTheReferee() {
    assertFault(Fault.TIME, "x".repeat(16 << 20), Duration.ofMillis(200));
  }

  @Test
  void aFloodWaitsInTheSocketAndThenForfeits() {
    Daemons.start("flood", this::flood);

    await().until(() -> link.unreadBytes() >= ReceiveBuffer.CAPACITY);
    await()
        .during(Duration.ofMillis(300))
        .until(() -> link.unreadBytes() <= 4 * ReceiveBuffer.CAPACITY);

    assertFault(Fault.PROTOCOL, "go", AMPLE);
  }

  private void flood() {
    byte[] lines = ("x".repeat(999) + "\n").repeat(100).getBytes(UTF_8);
    try {
      while (true) {
        peer.getOutputStream().write(lines);
      }
    } catch (IOException e) {
      // The referee has hung up.
    }
  }

  private void assertFault(Fault fault, String go, Duration limit) {
    assertThatThrownBy(() -> client().search("position startpos", go, limit))
        .isInstanceOfSatisfying(EngineFailure.class, e -> assertThat(e.fault()).isEqualTo(fault));
  }

  private UciClient client() {
    return new UciClient(link, watchdog, new Transcript());
  }
}
