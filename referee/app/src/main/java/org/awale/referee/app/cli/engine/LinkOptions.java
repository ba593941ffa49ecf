package org.awale.referee.app.cli.engine;

import java.nio.file.Path;
import org.awale.referee.arbiter.tcp.Address;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.tcp.Tls;
import org.awale.referee.arbiter.tcp.Token;
import org.awale.referee.arbiter.text.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a bridge's TCP peer is, and how the link is protected. */
final class LinkOptions {
  @Option(names = "--connect", paramLabel = "HOST:PORT", description = "Call a peer that listens.")
  private @Nullable String connect;

  @Option(
      names = "--listen",
      paramLabel = "[HOST:]PORT",
      description = "Listen for peers, on loopback unless HOST is given. Port 0 is any free one.")
  private @Nullable String listen;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      defaultValue = "${env:AWALE_TOKEN}",
      description = "The token to present or to ask for (default: the variable AWALE_TOKEN).")
  private @Nullable String token;

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "Read the token from a file, which keeps it out of the list of processes.")
  private @Nullable Path tokenFile;

  @Option(names = "--tls", description = "Call over TLS, trusting the authorities that Java does.")
  private boolean tls;

  @Option(
      names = "--tls-trust",
      paramLabel = "FILE",
      description = "Call over TLS, trusting only the certificates in this PEM file.")
  private @Nullable Path trust;

  @Option(
      names = "--tls-cert",
      paramLabel = "FILE",
      description = "Listen over TLS, with this PEM certificate.")
  private @Nullable Path certificate;

  @Option(names = "--tls-key", paramLabel = "FILE", description = "The certificate's PEM key.")
  private @Nullable Path key;

  boolean listens() {
    return listen != null;
  }

  Endpoint endpoint() {
    if (listen != null && connect == null) {
      return new Endpoint(Address.toListenOn(listen), token(), serverTls());
    }
    if (connect != null && listen == null) {
      return new Endpoint(Address.toConnectTo(connect), token(), clientTls());
    }
    throw new InputException("give either --connect or --listen. See `awale bridge --help`.");
  }

  private @Nullable Token token() {
    if (tokenFile != null) {
      return Token.read(tokenFile);
    }
    return token == null ? null : new Token(token);
  }

  private @Nullable Tls serverTls() {
    if (certificate != null && key != null && trust == null) {
      return Tls.server(certificate, key);
    }
    if (certificate != null || key != null || trust != null || tls) {
      throw new InputException(
          "to listen over TLS, give --tls-cert and --tls-key, and no --tls-trust.");
    }
    return null;
  }

  private @Nullable Tls clientTls() {
    if (certificate != null || key != null) {
      throw new InputException(
          "--tls-cert and --tls-key go with --listen. To call over TLS, give --tls or --tls-trust.");
    }
    if (trust != null) {
      return Tls.client(trust);
    }
    return tls ? Tls.client() : null;
  }
}
