package org.awale.referee.arbiter.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Connects to a listener, with and without TLS and tokens. */
@Timeout(60)
class ListenerTest {
  private static final Duration AMPLE = Duration.ofSeconds(30);
  private static final Token TOKEN = new Token("open-sesame");
  private static Certificates files;

  private final Network network = new Network();
  private final BlockingQueue<TcpLink> admitted = new LinkedBlockingQueue<>();
  private final List<String> warnings = new ArrayList<>();

  @BeforeAll
  static void makeCertificate(@TempDir Path folder) throws Exception {
    files = Certificates.make(folder, "server");
  }

  @AfterEach
  void close() {
    network.close();
  }

  @Test
  void carriesBytesBothWaysOverTlsAfterTheToken() throws Exception {
    Address address = listen(TOKEN, serverTls());

    TcpLink caller = call(new Endpoint(address, TOKEN, Tls.client(files.certificate())));
    TcpLink host = admitted.take();
    host.write("uci\n".getBytes(UTF_8));
    caller.write("uciok\n".getBytes(UTF_8));

    assertThat(read(caller)).isEqualTo("uci\n");
    assertThat(read(host)).isEqualTo("uciok\n");
    assertThat(warnings).isEmpty();
  }

  @Test
  void trustsACertificateThatWasPastedWithSpaces(@TempDir Path folder) throws Exception {
    String pasted = Files.readString(files.certificate()).replace("\n", " \r\n  ");
    Tls trust = Tls.client(Files.writeString(folder.resolve("pasted.pem"), pasted));

    assertThat(call(new Endpoint(listen(TOKEN, serverTls()), TOKEN, trust)).isOpen()).isTrue();
  }

  @Test
  void keepsWhatFollowsTheTokenInOnePacket() throws Exception {
    try (Socket caller = socket(listen(TOKEN, null))) {
      caller.getOutputStream().write("auth  open-sesame \r\nuci\n".getBytes(UTF_8));

      assertThat(read(admitted.take())).isEqualTo("uci\n");
      assertThat(caller.getInputStream().readNBytes(7)).asString(UTF_8).isEqualTo("authok\n");
    }
  }

  @Test
  void refusesAWrongTokenForGood() {
    Endpoint wrong = new Endpoint(listen(TOKEN, null), new Token("guess"), null);

    assertThatThrownBy(() -> ConnectAttempt.open(network, wrong, AMPLE, Duration.ofDays(1)))
        .hasMessageEndingWith("refused the token.");
    assertThat(admitted).isEmpty();
  }

  @Test
  void disconnectsAPeerWithoutATokenOrWithAnEndlessOne() throws IOException {
    Address address = listen(TOKEN, null);
    try (Socket none = socket(address);
        Socket endless = socket(address)) {
      none.getOutputStream().write("uci\nauth open-sesame\n".getBytes(UTF_8));
      endless.getOutputStream().write(new byte[1_500]);

      assertThat(none.getInputStream()).hasContent("authfail\n");
      assertThat(endless.getInputStream()).isEmpty();
    }
    assertThat(admitted).isEmpty();
  }

  @Test
  void idleUnauthenticatedPeersMakeRoomForOneWithTheToken() throws Exception {
    Address address = listen(TOKEN, null);
    List<Socket> idlePeers = new ArrayList<>();
    for (int i = 0; i < Listener.MAX_UNAUTHENTICATED; i++) {
      idlePeers.add(socket(address));
    }

    assertThat(call(new Endpoint(address, TOKEN, null)).isOpen()).isTrue();

    idlePeers.get(0).setSoTimeout(5_000);
    assertThat(idlePeers.get(0).getInputStream()).asString(UTF_8).contains("too many connections");
    for (Socket idlePeer : idlePeers) {
      idlePeer.close();
    }
  }

  @Test
  void trustsNeitherAnUnknownCertificateNorOneForAnotherName() {
    Address address = listen(TOKEN, serverTls());
    Address unnamed = new Address("127.0.0.1", address.port());

    assertThatThrownBy(() -> call(new Endpoint(address, TOKEN, Tls.client())))
        .hasMessageContaining("is not trusted");
    assertThatThrownBy(() -> call(new Endpoint(unnamed, TOKEN, Tls.client(files.certificate()))))
        .hasMessageContainingAll("is not trusted", "127.0.0.1");
    assertThat(admitted).isEmpty();
  }

  @Test
  void aPlaintextClientDoesNotGetPastTls() {
    Endpoint plain = new Endpoint(listen(TOKEN, serverTls()), TOKEN, null);

    assertThatThrownBy(() -> call(plain))
        .isInstanceOfSatisfying(
            ConnectFailure.class, e -> assertThat(e.asNoStart().advice()).contains("agree on TLS"));
    assertThat(admitted).isEmpty();
  }

  @Test
  void namesFilesThatAreNotWhatTlsNeeds() {
    assertThatThrownBy(() -> Tls.server(files.key(), files.certificate()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("BEGIN PRIVATE KEY");
    assertThatThrownBy(() -> Tls.client(files.key())).hasMessageContaining("is not a certificate");
  }

  @Test
  void saysThatAPortIsTaken() {
    Address taken = listen(null, null);

    assertThatThrownBy(() -> new Listener(network, null, warnings::add).open(taken))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("cannot listen on localhost:");
  }

  @Test
  void aLobbySkipsLinksThatHaveClosedAndGivesUpInTheEnd() throws Exception {
    Endpoint endpoint = new Endpoint(listen(TOKEN, null), TOKEN, null);
    DialInConnector dialIn = new DialInConnector(1, Duration.ZERO, warnings::add);
    call(endpoint);
    TcpLink alive = admitted.take();
    call(endpoint).abort();
    TcpLink dead = admitted.take();
    await().until(() -> !dead.isOpen());
    dialIn.enter(alive);
    dialIn.enter(dead);

    assertThat(dialIn.open(0, AMPLE)).isSameAs(alive);
    assertThatThrownBy(() -> dialIn.open(0, Duration.ofMillis(20)))
        .isInstanceOf(EngineFailure.class)
        .hasMessageContaining("did not dial in");
  }

  private Address listen(Token token, Tls tls) {
    Listener listener = new Listener(network, tls, warnings::add);
    listener.expect(token, admitted::add);
    return listener.open(new Address("localhost", 0));
  }

  private TcpLink call(Endpoint endpoint) throws ConnectFailure, InterruptedException {
    return ConnectAttempt.open(network, endpoint, AMPLE, Duration.ZERO);
  }

  private static Tls serverTls() {
    return Tls.server(files.certificate(), files.key());
  }

  private static Socket socket(Address address) throws IOException {
    return new Socket(address.host(), address.port());
  }

  private static String read(Link link) throws IOException {
    byte[] buffer = new byte[100];
    return new String(buffer, 0, link.read(buffer, 0, buffer.length), UTF_8);
  }
}
