package org.awale.referee.app.web;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.awale.referee.app.http.Limits;
import org.awale.referee.app.http.ListenAddress;
import org.awale.referee.app.http.WebServer;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.results.FolderResults;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.results.LiveStandings;
import org.awale.referee.tournament.run.RunListener;
import org.jspecify.annotations.Nullable;

/** A tournament's pages, served. */
public final class TournamentSite implements RunListener.Watcher, AutoCloseable {
  private final LiveGames live = new LiveGames(System::nanoTime);
  private final FolderResults results;
  private final WebServer server;
  private final EventPublisher publisher;
  private final Path folder;
  private volatile @Nullable RunState end;
  private volatile boolean outlivesRun;

  private TournamentSite(Path folder, String address, boolean running, Consumer<String> warnings) {
    this.folder = folder;
    InetSocketAddress socket = ListenAddress.parse(address);
    LiveStandings standings =
        running
            ? new LiveStandings(folder, this::stateOfRun, this::timeInPlay)
            : LiveStandings.ofResults(folder);
    results = new FolderResults(standings, new GameQueries(folder));
    server =
        new WebServer(
            socket, Limits.SPECTATORS, new SpectatorRoutes(results, live).all(), warnings);
    server.warnIfExposed("watch");
    publisher = new EventPublisher(results, live, server.events(), warnings);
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
    publisher.publishNow();
  }

  /** Follows any later run from now on. This process must have let go of the folder's lock. */
  public void outliveRun() {
    outlivesRun = true;
  }

  /** Sends the last standings, and stops. */
  @Override
  public void close() {
    publisher.close();
    server.close();
    results.close();
  }

  /** The pace of this run says nothing of a later one. */
  private Optional<Duration> timeInPlay() {
    return outlivesRun ? Optional.empty() : live.timeInPlay();
  }

  private RunState stateOfRun() {
    if (outlivesRun) {
      return RunState.ofAnotherProcess(folder);
    }
    return Objects.requireNonNullElse(
        end, live.timeInPlay().isPresent() ? RunState.PLAYING : RunState.BUILDING);
  }
}
