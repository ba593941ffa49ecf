package org.awale.referee.app.http;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.app.testing.RunningLeague.eventually;

import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.awale.referee.arbiter.tcp.Certificates;
import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsFilesTest {
  private final List<String> warnings = new CopyOnWriteArrayList<>();

  @Test
  void aPairThatCannotWorkIsReportedAndReplacesNothing(@TempDir Path dir) throws Exception {
    Certificates first = Certificates.make(dir, "first");
    Certificates other = Certificates.make(dir, "other");
    assertThatThrownBy(() -> serve(other.certificate(), first.key()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("the key is not that of the first certificate");

    Path served = Files.copy(first.certificate(), dir.resolve("served.crt"));
    try (WebServer server = serve(served, first.key())) {
      Files.copy(other.certificate(), served, REPLACE_EXISTING);
      awaitWarning("the key is not that of the first certificate");
      assertThat(nameShown(server, first)).isEqualTo("CN=first");

      Files.delete(first.key());
      awaitWarning("cannot read " + first.key());
      assertThat(nameShown(server, first)).isEqualTo("CN=first");
    }
  }

  private WebServer serve(Path certificate, Path key) {
    return new WebServer(
        new InetSocketAddress("localhost", 0),
        Limits.LEAGUE,
        new WebSite(
            List.of(),
            List.of(),
            List.of(),
            new TlsFiles(certificate, key, Duration.ofMillis(100))),
        warnings::add);
  }

  private void awaitWarning(String part) {
    eventually().until(() -> warnings.stream().anyMatch(warning -> warning.contains(part)));
  }

  private static String nameShown(WebServer server, Certificates trusted) throws Exception {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null);
    try (InputStream pem = Files.newInputStream(trusted.certificate())) {
      store.setCertificateEntry(
          "league", CertificateFactory.getInstance("X.509").generateCertificate(pem));
    }
    TrustManagerFactory trust =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init(store);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    try (SSLSocket socket =
        (SSLSocket) tls.getSocketFactory().createSocket("localhost", server.port())) {
      socket.startHandshake();
      return socket.getSession().getPeerPrincipal().getName();
    }
  }
}
