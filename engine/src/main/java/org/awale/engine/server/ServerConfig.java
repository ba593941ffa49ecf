package org.awale.engine.server;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Where a server listens, and who gets an engine from it. */
public record ServerConfig(
    Map<Framing, InetSocketAddress> addresses,
    Origins origins,
    int maxConnections,
    @Nullable String token,
    @Nullable Tls tls) {

  /** A certificate chain and its PKCS#8 key, as PEM files. */
  public record Tls(Path certificate, Path key) {
    SslContext context() {
      try {
        return SslContextBuilder.forServer(certificate.toFile(), key.toFile()).build();
      } catch (SSLException e) {
        throw new IllegalArgumentException(e.getMessage(), e);
      }
    }
  }

  /** What is unsafe about a server that other machines can reach. */
  public Optional<String> warning() {
    boolean local =
        addresses.values().stream().allMatch(each -> each.getAddress().isLoopbackAddress());
    if (local || (token != null && tls != null)) {
      return Optional.empty();
    }
    return Optional.of(
        "this server is open beyond this machine."
            + (token == null ? " Anyone who reaches it can use it: set --token-file." : "")
            + (tls == null ? " Its traffic is not encrypted: set --tls-cert and --tls-key." : ""));
  }

  @Override
  public String toString() {
    return "Access[" + addresses + "]"; // never the token
  }
}
