package org.awale.referee.tournament.results;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.json.TournamentJson;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.standings.Tally;
import org.awale.referee.tournament.store.GameFilter;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/**
 * Follows a results folder as games are stored in it. Each game is read once, and the ratings are
 * fitted once for each change that somebody looks at, however many look.
 */
public final class LiveStandings implements AutoCloseable {
  private final TournamentReader reader;
  private final Supplier<RunState> run;
  private final Supplier<Optional<Duration>> timeInPlay;
  private final long playedBefore;
  private volatile Contest contest;
  private Tally tally;
  private long revision;
  private long mark;
  private RunState state = RunState.UNFINISHED;
  private @Nullable String json;
  private @Nullable RuntimeException failure;

  /**
   * Opens a folder.
   *
   * @param run tells what the run that adds games to it is doing
   * @param timeInPlay gives the time since this process began its first game
   */
  public LiveStandings(
      Path folder, Supplier<RunState> run, Supplier<Optional<Duration>> timeInPlay) {
    this.reader = TournamentReader.open(folder);
    this.run = run;
    this.timeInPlay = timeInPlay;
    revision = reader.revision();
    contest = reader.contest();
    tally = new Tally(contest);
    catchUp();
    playedBefore = tally.games();
  }

  /** Opens a folder that another process may be adding to. */
  public static LiveStandings ofResults(Path folder) {
    return new LiveStandings(folder, () -> RunState.ofAnotherProcess(folder), Optional::empty);
  }

  public Contest contest() {
    return contest;
  }

  /** Reads what has been stored since the last call. */
  public synchronized void catchUp() {
    // A run stores its last game before it ends, so its state is asked for first.
    RunState now = run.get();
    long last;
    try {
      last = reader.atOneInstant(this::readOn);
      failure = null;
    } catch (RuntimeException e) {
      failure = e;
      throw e;
    }
    if (last != mark || now != state) {
      state = now;
      mark = last;
      json = null;
    }
  }

  public synchronized String json() {
    if (failure != null) {
      throw failure;
    }
    if (json == null) {
      Standings standings = tally.standings();
      // Games may have been stored since, of entries that this contest does not know yet.
      List<GameJson.Row> latest =
          reader.latest(GameFilter.upTo(mark), 0, TournamentJson.LATEST_GAMES).stream()
              .map(game -> GameJson.row(contest, contest.ruled(game)))
              .toList();
      json = Json.text(TournamentJson.of(standings, latest, state, timeLeft(standings)));
    }
    return json;
  }

  @Override
  public synchronized void close() {
    reader.close();
  }

  private long readOn() {
    // A ruling, a new version, new pairings or more rounds may change which games count.
    // After a failure, the tally may hold some of the games past the mark.
    if (failure != null || reader.revision() != revision) {
      revision = reader.revision();
      contest = reader.contest();
      tally = new Tally(contest);
      mark = 0;
      json = null;
    }
    return reader.forEachGameSince(mark, tally::add);
  }

  private @Nullable Duration timeLeft(Standings standings) {
    long played = standings.games() - playedBefore;
    if (!state.isRunning() || played <= 0 || standings.isComplete()) {
      return null;
    }
    return timeInPlay
        .get()
        .map(
            spent ->
                spent.multipliedBy(standings.scheduled() - standings.games()).dividedBy(played))
        .orElse(null);
  }
}
