package org.awale.referee.web;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.awale.referee.match.GameObserver;
import org.awale.referee.player.Daemons;
import org.awale.referee.report.RunState;
import org.awale.referee.service.GameQueries;
import org.awale.referee.service.LiveStandings;
import org.awale.referee.service.RunListener;
import org.awale.referee.web.http.Limits;
import org.awale.referee.web.http.ListenAddress;
import org.awale.referee.web.http.WebServer;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's pages, served. Spectators are told the state at a fixed rate, not at each move, so
 * what they cost does not grow with the speed of the games.
 */
public final class TournamentSite implements RunListener.Watcher, AutoCloseable {
  private static final Duration TICK = Duration.ofMillis(250);
  private static final int TICKS_PER_STANDINGS = 8;

  private final LiveGames live = new LiveGames(System::nanoTime);
  private final CountDownLatch closing = new CountDownLatch(1);
  private final Consumer<String> warnings;
  private final LiveStandings standings;
  private final SpectatorRoutes routes;
  private final WebServer server;
  private final Thread publisher;
  private volatile @Nullable RunState end;
  private boolean failing;

  private TournamentSite(Path folder, String address, boolean running, Consumer<String> warnings) {
    InetSocketAddress socket = ListenAddress.parse(address);
    this.warnings = warnings;
    standings =
        running
            ? new LiveStandings(folder, this::stateOfRun, live::timeInPlay)
            : LiveStandings.ofResults(folder);
    routes = new SpectatorRoutes(standings, live, new GameQueries(folder));
    server = new WebServer(socket, Limits.SPECTATORS, routes.all(), warnings);
    server.warnIfExposed("watch");
    publisher = Daemons.start("web-events", this::publishUntilClosed);
  }

  /** Serves the tournament that this process is running, which must have been stored already. */
  public static TournamentSite ofRun(Path folder, String address, Consumer<String> warnings) {
    return new TournamentSite(folder, address, true, warnings);
  }

  /** Serves a results folder, which another process may be adding to. */
  public static TournamentSite ofResults(Path folder, String address, Consumer<String> warnings) {
    return new TournamentSite(folder, address, false, warnings);
  }

  public String url() {
    return server.url();
  }

  /** Returns what the games must be reported to, for their boards to be shown. */
  @Override
  public GameObserver observer() {
    return live;
  }

  @Override
  public void ended(RunState state) {
    end = state;
    if (closing.getCount() > 0) {
      publishStandings(server.events()::publish);
    }
  }

  /** Sends the last standings, and stops. */
  @Override
  public void close() {
    closing.countDown();
    Daemons.join(publisher, Duration.ofSeconds(5));
    publishStandings(server.events()::endWith);
    server.close();
    routes.close();
    standings.close();
  }

  private RunState stateOfRun() {
    return Objects.requireNonNullElse(
        end, live.timeInPlay().isPresent() ? RunState.PLAYING : RunState.BUILDING);
  }

  private void publishUntilClosed() {
    try {
      for (long tick = 1; !closing.await(TICK.toMillis(), TimeUnit.MILLISECONDS); tick++) {
        if (server.events().hasSpectators()) {
          server.events().publish("live", live.json(standings.contest()::name));
        }
        if (tick % TICKS_PER_STANDINGS == 0) {
          publishStandings(server.events().hasSpectators() ? server.events()::publish : null);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Catches up even if there is nobody to send to, for those who ask by the route. */
  private synchronized void publishStandings(@Nullable BiConsumer<String, String> send) {
    try {
      standings.catchUp();
      if (send != null) {
        send.accept("tournament", standings.json());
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
