package org.awale.referee.app.web;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.awale.referee.app.http.EventStream;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.tournament.results.PublicResults;
import org.jspecify.annotations.Nullable;

/**
 * Tells the spectators the state at a fixed rate, not at each move, so what they cost does not grow
 * with the speed of the games.
 */
final class EventPublisher implements AutoCloseable {
  private static final Duration TICK = Duration.ofMillis(250);
  private static final int TICKS_PER_STANDINGS = 8;

  private final CountDownLatch closing = new CountDownLatch(1);
  private final PublicResults results;
  private final LiveGames live;
  private final EventStream events;
  private final Consumer<String> warnings;
  private final Thread thread;
  private boolean failing;

  EventPublisher(
      PublicResults results, LiveGames live, EventStream events, Consumer<String> warnings) {
    this.results = results;
    this.live = live;
    this.events = events;
    this.warnings = warnings;
    thread = Daemons.start("web-events", this::publishUntilClosed);
  }

  /** Sends the standings without waiting for their turn. */
  void publishNow() {
    if (closing.getCount() > 0) {
      publishStandings(events::publish);
    }
  }

  /** Stops, and has each stream end on the last standings. */
  @Override
  public void close() {
    closing.countDown();
    Daemons.join(thread, Duration.ofSeconds(5));
    publishStandings(events::endWith);
  }

  private void publishUntilClosed() {
    try {
      for (long tick = 1; !closing.await(TICK.toMillis(), TimeUnit.MILLISECONDS); tick++) {
        if (events.hasSpectators()) {
          events.publish("live", live.json(results::name, results::stage));
        }
        if (tick % TICKS_PER_STANDINGS == 0) {
          publishStandings(events.hasSpectators() ? events::publish : null);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Catches up even if there is nobody to send to, for those who ask by the route. */
  private synchronized void publishStandings(@Nullable BiConsumer<String, String> send) {
    try {
      results.catchUp();
      if (send != null) {
        send.accept("tournament", results.json());
      }
      failing = false;
    } catch (RuntimeException e) {
      if (!failing) {
        warnings.accept("the pages' standings cannot be updated: " + e.getMessage());
      }
      failing = true;
    }
  }
}
