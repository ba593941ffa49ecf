package org.awale.engine.server;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Where a server listens, and who gets an engine from it. */
public record ServerConfig(
    InetSocketAddress address, int maxConnections, @Nullable String token, @Nullable Tls tls) {

  /** A certificate chain and its PKCS#8 key, as PEM files. */
  public record Tls(Path certificate, Path key) {
    SslContext context() throws SSLException {
      return SslContextBuilder.forServer(certificate.toFile(), key.toFile()).build();
    }
  }

  /** What is unsafe about a server that other machines can reach. */
  public Optional<String> warning() {
    if (address.getAddress().isLoopbackAddress() || (token != null && tls != null)) {
      return Optional.empty();
    }
    return Optional.of(
        "this server is open beyond this machine."
            + (token == null ? " Anyone who reaches it can use it: set --token-file." : "")
            + (tls == null ? " Its traffic is not encrypted: set --tls-cert and --tls-key." : ""));
  }

  @Override
  public String toString() {
    return "Access[" + address + "]"; // never the token
  }
}
