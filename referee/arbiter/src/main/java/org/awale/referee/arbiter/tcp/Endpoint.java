package org.awale.referee.arbiter.tcp;

import org.awale.referee.arbiter.text.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A server to call, with the token and the TLS that it asks for, if any.
 *
 * @param webSocket null for plain TCP
 */
public record Endpoint(
    Address address, @Nullable WebSocketUrl webSocket, @Nullable Token token, @Nullable Tls tls) {
  private static final String TCP = "tcp:";

  public Endpoint(Address address, @Nullable Token token, @Nullable Tls tls) {
    this(address, null, token, tls);
  }

  /** Tells whether an engine on a command line is a server. */
  public static boolean isArgument(String argument) {
    return argument.matches("(?s)(tcp|(?i:wss?)):.*");
  }

  /** Reads {@code tcp:HOST:PORT} or a WebSocket's address. */
  public static Endpoint ofArgument(String argument) {
    return argument.startsWith(TCP)
        ? of(argument.substring(TCP.length()))
        : of(WebSocketUrl.parse(argument));
  }

  /** Reads {@code HOST:PORT} or a WebSocket's address. */
  public static Endpoint of(String text) {
    return WebSocketUrl.isMeant(text)
        ? of(WebSocketUrl.parse(text))
        : new Endpoint(Address.toConnectTo(text), null, null);
  }

  public static Endpoint of(WebSocketUrl url) {
    return new Endpoint(url.address(), url, null, url.secure() ? Tls.client() : null);
  }

  /** Adds a token, and TLS if it is given. A {@code wss://} address keeps its TLS without. */
  public Endpoint with(@Nullable Token newToken, @Nullable Tls newTls) {
    if (newTls != null && webSocket != null && !webSocket.secure()) {
      throw new InputException(webSocket + " has no TLS. Write wss:// to use it.");
    }
    return new Endpoint(address, webSocket, newToken, newTls == null ? tls : newTls);
  }

  /** Returns what {@link #ofArgument} reads. */
  public String argument() {
    return webSocket == null ? TCP + address : webSocket.whole();
  }

  @Override
  public String toString() {
    return (webSocket == null ? address : webSocket).toString();
  }
}
