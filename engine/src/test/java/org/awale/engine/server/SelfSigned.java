package org.awale.engine.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;

/** A fresh certificate and key from the JDK's keytool, so that no key is committed. */
final class SelfSigned {
  private static final String PASSWORD = "throwaway";

  private final Path folder;
  private final KeyStore store;

  SelfSigned(Path folder) throws IOException, InterruptedException, GeneralSecurityException {
    this.folder = folder;
    Path file = folder.resolve("store.p12");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-genkeypair", "-alias", "key", "-keyalg", "EC", "-dname", "CN=test"));
    command.addAll(List.of("-keystore", file.toString(), "-storepass", PASSWORD));
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
  }

  ServerConfig.Tls files() throws IOException, GeneralSecurityException {
    return new ServerConfig.Tls(
        pem("CERTIFICATE", store.getCertificate("key").getEncoded()),
        pem("PRIVATE KEY", store.getKey("key", PASSWORD.toCharArray()).getEncoded()));
  }

  SSLSocketFactory trustingSockets() throws GeneralSecurityException {
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context.getSocketFactory();
  }

  private Path pem(String label, byte[] bytes) throws IOException {
    String body = Base64.getMimeEncoder().encodeToString(bytes);
    return Files.writeString(
        folder.resolve(label + ".pem"),
        "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n");
  }
}
