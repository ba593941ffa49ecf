package org.awale.referee.app.cli.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.tcp.Address;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.tcp.Origins;
import org.awale.referee.arbiter.tcp.Ports;
import org.awale.referee.arbiter.tcp.Tls;
import org.awale.referee.arbiter.tcp.Token;
import org.awale.referee.arbiter.text.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a bridge's peer is, and how the link is protected. */
final class LinkOptions {
  @Option(
      names = "--connect",
      paramLabel = "ADDRESS",
      description = "Call a peer that listens: HOST:PORT, or a ws:// or wss:// address.")
  private @Nullable String connect;

  @Option(
      names = "--listen",
      paramLabel = "[HOST:]PORT",
      description = "Listen for peers, on loopback unless HOST is given. Port 0 is any free one.")
  private @Nullable String listen;

  @Option(
      names = "--websocket",
      paramLabel = "[HOST:]PORT",
      description = "The same over WebSocket, for web pages. It may be given beside --listen.")
  private @Nullable String webSocket;

  @Option(
      names = "--allow-origin",
      paramLabel = "ORIGIN",
      description = "Let in this site's pages, as in http://localhost:8000. Repeat it for more.")
  private List<String> origins = new ArrayList<>();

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

  /** Returns the server to call, or nothing if the bridge is to listen. */
  Optional<Endpoint> server() {
    if ((connect == null) == (listen == null && webSocket == null)) {
      throw new InputException(
          "give either --connect or --listen, or --websocket for web pages. To call a WebSocket, give --connect its ws:// address. See `awale bridge --help`.");
    }
    if (webSocket == null && !origins.isEmpty()) {
      throw new InputException(
          "--allow-origin needs --websocket [HOST:]PORT, which is where web pages connect.");
    }
    return Optional.ofNullable(connect)
        .map(address -> Endpoint.of(address).with(token(), clientTls()));
  }

  Ports ports() {
    Token secret = token();
    return new Ports(
        listen == null ? null : Address.toListenOn(listen),
        webSocket == null ? null : Address.toListenOn(webSocket),
        new Origins(origins, secret != null),
        secret,
        serverTls());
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
          "--tls-cert and --tls-key go with --listen or --websocket. To call over TLS, give --tls or --tls-trust.");
    }
    if (trust != null) {
      return Tls.client(trust);
    }
    return tls ? Tls.client() : null;
  }
}
