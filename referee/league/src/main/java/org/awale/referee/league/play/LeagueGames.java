package org.awale.referee.league.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.matchmaking.LeagueScheduler;
import org.awale.referee.league.matchmaking.Match;
import org.awale.referee.league.state.Change;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.openings.Openings;
import org.awale.referee.tournament.play.GameQueue;
import org.awale.referee.tournament.play.ScheduledGame;

/**
 * Feeds the matchmaking's games to the slots, and stores the results. A slot with nothing to play
 * sleeps. One of these serves until play breaks off.
 */
final class LeagueGames implements GameQueue {
  private static final Duration RECHECK = Duration.ofSeconds(2);

  private final LeagueState state;
  private final DiskUse disk;
  private final CoreTurns cores;
  private final StderrTails stderr;
  private final List<Opening> openings;
  private final AtomicInteger lastRound;
  private final Map<Integer, Deque<ScheduledGame>> waiting = new ConcurrentHashMap<>();

  /** Only commands use the scheduler. */
  private final LeagueScheduler scheduler = new LeagueScheduler();

  LeagueGames(LeagueState state, DiskUse disk, CoreTurns cores, StderrTails stderr) {
    this.state = state;
    this.disk = disk;
    this.cores = cores;
    this.stderr = stderr;
    Openings all = state.config().games().openings();
    openings = all.draw(all.list().size(), state.config().games().conditions().seed());
    lastRound = new AtomicInteger(state.reader().lastRound());
  }

  @Override
  public Optional<ScheduledGame> take(int slot) throws InterruptedException {
    cores.release(slot);
    Deque<ScheduledGame> own = waiting.computeIfAbsent(slot, key -> new ArrayDeque<>());
    while (own.isEmpty()) {
      LeagueSnapshot seen = state.snapshot();
      Optional<Match> match = disk.hasRoomFor(0) ? state.call(this::handOut) : Optional.empty();
      if (match.isPresent()) {
        int round = lastRound.incrementAndGet();
        own.addAll(match.get().games(round, openings.get((round - 1) % openings.size())));
      } else {
        state.awaitChange(seen, RECHECK);
      }
    }
    cores.take(slot);
    return Optional.of(own.removeFirst());
  }

  @Override
  public void finished(GameRecord game) {
    String south = stderr.take(game.key(), Side.SOUTH);
    String north = stderr.take(game.key(), Side.NORTH);
    state.run(
        change -> {
          change.add(game, south, north);
          change.clearProblem(Problem.GAMES);
        });
  }

  /** Only a rung can change under the league, and the ratings rest on it. */
  @Override
  public void dropEntry(String id) {
    throw new RunFailure(
        "the rung "
            + Text.quoted(id)
            + " has changed. Start the league again, to have it rated anew.");
  }

  private Optional<Match> handOut(Change change) {
    Optional<Match> match = scheduler.next(change.league().wanted());
    match.ifPresent(change::handOut);
    return match;
  }
}
