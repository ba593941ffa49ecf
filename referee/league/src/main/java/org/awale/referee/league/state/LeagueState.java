package org.awale.referee.league.state;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.awale.referee.league.matchmaking.GamesInPlay;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.store.LeagueWriter;
import org.awale.referee.tournament.output.Notices;

/**
 * The state of a running league. Readers take a snapshot, and never wait. Commands run one at a
 * time: each checks the league as it is and makes a {@link Change}, which is committed before a
 * snapshot shows it. A command that throws, or whose commit fails, has changed nothing.
 *
 * <p>Other commands wait for a command, so slow work is done on a snapshot beforehand.
 */
public final class LeagueState {
  /** A command with an answer. */
  public interface Command<T, E extends Exception> {
    T make(Change change) throws E;
  }

  private final Object lock = new Object();
  private final LeagueWriter writer;
  private final LeagueReader reader;
  private final Clock clock;
  private final Notices notices;
  private volatile LeagueSnapshot snapshot;

  /** Reads the stored league, enters the file's rungs, and fits the ratings. */
  public LeagueState(
      LeagueConfig config, LeagueWriter writer, LeagueReader reader, Clock clock, Notices notices) {
    this.writer = writer;
    this.reader = reader;
    this.clock = clock;
    this.notices = notices;
    snapshot =
        new LeagueSnapshot(
            config,
            reader.facts(),
            reader.results(),
            LeagueRatings.NONE,
            GamesInPlay.NONE,
            CheckTurns.NONE,
            reader.extensions(),
            Collections.emptySortedMap(),
            Optional.empty());
    Map<String, String> rungs = Rungs.fingerprints(config);
    run(
        change -> {
          Rungs.requireSameConditions(change, reader);
          Rungs.enter(change, rungs);
        });
    fitRatings(snapshot);
  }

  public LeagueSnapshot snapshot() {
    return snapshot;
  }

  public LeagueConfig config() {
    return snapshot.config();
  }

  /**
   * Returns the reader of what no snapshot holds: games, uploads and reports. A snapshot that is
   * taken after a read knows every version in it.
   */
  public LeagueReader reader() {
    return reader;
  }

  /** Returns the size of what is stored. */
  long storedBytes() {
    return writer.bytesInUse();
  }

  public long nowMs() {
    return clock.millis();
  }

  /** Runs a command, and returns its answer. */
  public <T, E extends Exception> T call(Command<T, E> command) throws E {
    if (Thread.holdsLock(lock)) {
      throw new IllegalStateException("a command within a command would be overwritten");
    }
    T answer;
    List<String> newProblems;
    synchronized (lock) {
      Change change = new Change(snapshot, clock.millis());
      answer = command.make(change);
      if (!change.facts().equals(snapshot.facts())
          || !change.league().config().equals(snapshot.config())) {
        new Renewals(change, reader).apply();
      }
      LeagueSnapshot next = change.league();
      newProblems = new ArrayList<>(next.problems().values());
      newProblems.removeAll(snapshot.problems().values());
      change.commit(writer);
      if (!next.equals(snapshot)) {
        snapshot = next;
        lock.notifyAll();
      }
    }
    newProblems.forEach(notices::warn);
    return answer;
  }

  /** Runs a command that has no answer. */
  public void run(Consumer<Change> command) {
    call(
        change -> {
          command.accept(change);
          return change;
        });
  }

  /** Waits until the league differs from a snapshot, or for so long at most. */
  @SuppressWarnings("WaitNotInLoop") // The caller looks again, whatever has woken it.
  public void awaitChange(LeagueSnapshot seen, Duration longest) throws InterruptedException {
    synchronized (lock) {
      if (snapshot.equals(seen)) {
        lock.wait(longest.toMillis());
      }
    }
  }

  /** Tells the teacher's page of a problem and, once for as long as it lasts, the terminal. */
  public void noteProblem(Problem part, String text) {
    run(change -> change.noteProblem(part, text));
  }

  public void clearProblem(Problem part) {
    run(change -> change.clearProblem(part));
  }

  /**
   * Fits all ratings jointly if there are new games, and fixes the rungs when they have played each
   * other. Games go on meanwhile. Fits take turns, so none replaces a newer one.
   */
  public synchronized void updateRatings() {
    LeagueSnapshot league = snapshot;
    LeagueRatings fitted =
        league.ratings().isFittedTo(league.results()) ? league.ratings() : fitRatings(league);
    List<LeagueVersion> fixed =
        league.wanted().rungsToFix().stream()
            .map(rung -> rung.anchoredAt(fitted.elo(rung.player())))
            .toList();
    if (!fixed.isEmpty()) {
      run(change -> change.put(List.of(), fixed));
    }
  }

  private LeagueRatings fitRatings(LeagueSnapshot league) {
    LeagueRatings fitted = league.ratings().refitted(league.facts(), league.results());
    run(change -> change.adopt(fitted));
    return fitted;
  }
}
