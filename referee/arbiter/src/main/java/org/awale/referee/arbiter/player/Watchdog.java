package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * Enforces deadlines, and notices when the referee itself stands still.
 *
 * <p>A game's thread reads its engines directly, which is much faster than a hand-over between
 * threads. So that it never waits for ever, this one thread aborts any link whose deadline has
 * passed. It only unblocks: whether a move was late is decided by the game's own clock.
 */
public final class Watchdog implements AutoCloseable {
  /** The most by which stalls put off a deadline. */
  public static final Duration MOST_FORGIVEN = Duration.ofSeconds(1);

  private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
  private static final long SUSPEND_MILLIS = 2_000;
  private static final long UNSET = Long.MAX_VALUE;
  private static final long EXPIRED = Long.MIN_VALUE;

  private final Set<Deadline> deadlines = ConcurrentHashMap.newKeySet();
  private final LongSupplier clock = PausableJob.clock();
  private final long origin = clock.getAsLong();
  private final long stallNanos;
  private volatile boolean closed;
  private long lastSeen;
  private long lastSeenWallMillis = System.currentTimeMillis();
  private long stalled;

  private Watchdog(Duration shortestStall) {
    this.stallNanos = shortestStall.toNanos() + TICK_NANOS;
  }

  public static Watchdog start() {
    return start(Duration.ofMillis(100));
  }

  /** Starts a watchdog that counts any pause of the referee of this length or more as a stall. */
  public static Watchdog start(Duration shortestStall) {
    Watchdog watchdog = new Watchdog(shortestStall);
    Daemons.start("watchdog", watchdog::enforceDeadlines);
    return watchdog;
  }

  /**
   * Returns for how long the referee has stood still in all. Any thread that wakes from a stall
   * before the watchdog does finds it counted here.
   */
  public synchronized Duration stalled() {
    long now = now();
    long wallMillis = System.currentTimeMillis();
    long gap = now - lastSeen;
    long wallGapMillis = wallMillis - lastSeenWallMillis;
    if (gap > stallNanos) {
      stalled += gap;
    } else if (wallGapMillis > SUSPEND_MILLIS) {
      // The monotonic clock stops while the machine sleeps, but remote peers do not wait.
      stalled += TimeUnit.MILLISECONDS.toNanos(wallGapMillis);
    }
    lastSeen = now;
    lastSeenWallMillis = wallMillis;
    return Duration.ofNanos(stalled);
  }

  /** Aborts every link, and any that is opened later. */
  @Override
  public void close() {
    closed = true;
    deadlines.forEach(deadline -> deadline.link.abort());
  }

  Deadline watch(Link link) {
    Deadline deadline = new Deadline(link);
    deadlines.add(deadline);
    if (closed) {
      link.abort();
    }
    return deadline;
  }

  private void enforceDeadlines() {
    while (!closed) {
      LockSupport.parkNanos(TICK_NANOS);
      long now = now();
      long stalledNanos = stalled().toNanos();
      for (Deadline deadline : deadlines) {
        deadline.expireIfDue(now, stalledNanos);
      }
    }
  }

  private long now() {
    return clock.getAsLong() - origin;
  }

  /** The deadline of one link. */
  final class Deadline {
    private final Link link;
    private final AtomicLong dueAt = new AtomicLong(UNSET);
    private volatile long forgivenFrom = Long.MAX_VALUE;

    private Deadline(Link link) {
      this.link = link;
    }

    void set(Duration limit) {
      dueAt.set(now() + limit.toNanos());
    }

    void forgiveStalls() {
      forgivenFrom = stalled().toNanos();
    }

    /** Takes the deadline away, and tells whether it had passed. */
    boolean clear() {
      return dueAt.getAndSet(UNSET) == EXPIRED;
    }

    void discard() {
      deadlines.remove(this);
    }

    private void expireIfDue(long now, long stalledNanos) {
      long forgiven = Math.min(Math.max(0, stalledNanos - forgivenFrom), MOST_FORGIVEN.toNanos());
      long due = dueAt.get();
      if (due != EXPIRED && due < now - forgiven && dueAt.compareAndSet(due, EXPIRED)) {
        // Killing takes time, which here would look like a stall.
        try {
          Daemons.start("abort", link::abort);
        } catch (OutOfMemoryError noThread) {
          link.abort();
        }
      }
    }
  }
}
