package org.awale.referee.arbiter.tcp;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Link;
import org.jspecify.annotations.Nullable;

/** Where the connections of one dial-in entry wait until a game needs them. */
public final class DialInConnector implements Connector {
  /** Extra room for links that have died without our knowing it yet. */
  private static final int SPARE_SLOTS = 4;

  private static final Duration NOTICE_AFTER = Duration.ofSeconds(2);

  private final int capacity;
  private final Duration maxWait;
  private final Consumer<String> notices;
  private final Deque<TcpLink> waiting = new ArrayDeque<>();
  private @Nullable Long absentSince;
  private boolean announced;

  /**
   * Makes a connector that nobody has dialled in to yet.
   *
   * @param maxWait how long one absence may hold games up, beyond each game's start-up limit
   * @param notices receives sentences that lack only the entry's name in front
   */
  public DialInConnector(int capacity, Duration maxWait, Consumer<String> notices) {
    this.capacity = capacity;
    this.maxWait = maxWait;
    this.notices = notices;
  }

  /** Adds a connection that has presented the entry's token. */
  public synchronized void enter(TcpLink link) {
    waiting.addFirst(link);
    if (waiting.size() > capacity + SPARE_SLOTS) {
      waiting.removeLast().abort();
    }
    notifyAll();
  }

  @Override
  public synchronized Link open(int slot, Duration limit) throws EngineFailure {
    long asked = System.nanoTime();
    long since = absentSince == null ? asked : absentSince;
    absentSince = since;
    long allowed = Math.max(limit.toNanos(), maxWait.toNanos() - (asked - since));
    long seconds = (long) Math.ceil(allowed / 1e9);
    TcpLink link = await(asked + Math.min(allowed, NOTICE_AFTER.toNanos()));
    if (link == null && allowed > NOTICE_AFTER.toNanos()) {
      notices.accept(
          String.format(
              Locale.ROOT, "has not dialled in. Its game waits for up to %,d s.", seconds));
      announced = false;
      link = await(asked + allowed);
    }
    if (link == null) {
      throw new EngineFailure(
          Cause.of(CauseKind.NOT_DIALLED_IN).with(Argument.ALLOWED_SECONDS, seconds));
    }
    if (!announced) {
      notices.accept("has dialled in from " + link.peer() + ".");
    }
    announced = true;
    absentSince = null;
    return link;
  }

  @Override
  public int capacity() {
    return capacity;
  }

  /** Returns the newest link, which is the likeliest to be alive, or null if none comes. */
  private @Nullable TcpLink await(long deadline) {
    try {
      while (true) {
        waiting.removeIf(link -> !link.isOpen());
        long left = deadline - System.nanoTime();
        if (!waiting.isEmpty() || left <= 0) {
          return waiting.pollFirst();
        }
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
  }
}
