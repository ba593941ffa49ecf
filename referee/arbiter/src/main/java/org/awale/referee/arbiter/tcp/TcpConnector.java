package org.awale.referee.arbiter.tcp;

import java.time.Duration;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Link;
import org.jspecify.annotations.Nullable;

/**
 * Reaches an engine that listens. A server that has gone away gets one start-up limit to come back,
 * however many games ask for it meanwhile; after that its games fail at once until it is back.
 */
public final class TcpConnector implements Connector {
  /** A server that has never answered is more likely a wrong address than a restart. */
  private static final Duration FIRST_RETRY_PERIOD = Duration.ofSeconds(3);

  private final Network network;
  private final Endpoint server;
  private final int capacity;
  private boolean everReached;
  private @Nullable Long waitingSince;

  public TcpConnector(Network network, Endpoint server, int capacity) {
    this.network = network;
    this.server = server;
    this.capacity = capacity;
  }

  @Override
  public Link open(int slot, Duration limit) throws EngineFailure {
    try {
      Link link = ConnectAttempt.open(network, server, limit, remainingRetryPeriod(limit));
      reached();
      return link;
    } catch (ConnectFailure failure) {
      throw failure.asNoStart();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new EngineFailure(Cause.of(CauseKind.CALL_INTERRUPTED));
    }
  }

  @Override
  public int capacity() {
    return capacity;
  }

  private synchronized Duration remainingRetryPeriod(Duration limit) {
    long now = System.nanoTime();
    long since = waitingSince == null ? now : waitingSince;
    waitingSince = since;
    Duration whole =
        everReached || limit.compareTo(FIRST_RETRY_PERIOD) < 0 ? limit : FIRST_RETRY_PERIOD;
    return whole.minusNanos(now - since);
  }

  private synchronized void reached() {
    everReached = true;
    waitingSince = null;
  }
}
