package org.awale.referee.app.http;

import java.time.Duration;

/**
 * What clients may cost a server.
 *
 * @param clientTimeout how long a client may take to send a request, or to read what waits for it
 */
public record Limits(int connections, int bodyBytes, Duration clientTimeout) {
  public static final Limits SPECTATORS = new Limits(2_000, 1 << 10, Duration.ofSeconds(10));

  /** The largest body has the answers about a roster in which every row has changed. */
  public static final Limits LEAGUE = new Limits(2_000, 64 << 10, Duration.ofSeconds(10));

  public static final Limits PLAYER = new Limits(64, 256 << 10, Duration.ofSeconds(10));
}
