package org.awale.referee.league.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.store.LeagueWriter;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.play.GameQueue;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.schedule.Next;

/**
 * Feeds the matchmaking's games to the slots, and stores the results. A slot with nothing to play
 * sleeps.
 */
public final class LeagueGames implements GameQueue {
  private static final long RECHECK_MILLIS = 2_000;

  private final LeagueState state;
  private final DiskUse disk;
  private final CoreTurns cores;
  private final StderrTails stderr;
  private final Map<Integer, Deque<ScheduledGame>> waiting = new HashMap<>();

  LeagueGames(LeagueState state, DiskUse disk, CoreTurns cores, StderrTails stderr) {
    this.state = state;
    this.disk = disk;
    this.cores = cores;
    this.stderr = stderr;
  }

  public static Side sideOf(String entry, GameRecord game) {
    return game.key().south().equals(entry) ? Side.SOUTH : Side.NORTH;
  }

  @Override
  public Optional<ScheduledGame> take(int slot) throws InterruptedException {
    cores.release(slot);
    ScheduledGame game;
    synchronized (state) {
      Deque<ScheduledGame> own = waiting.computeIfAbsent(slot, key -> new ArrayDeque<>());
      while (own.isEmpty()) {
        if (disk.hasRoomFor(0) && state.scheduler.next() instanceof Next.Play play) {
          own.addAll(play.games());
          state.changed();
        } else {
          state.wait(RECHECK_MILLIS);
        }
      }
      game = own.removeFirst();
    }
    cores.take(slot);
    return Optional.of(game);
  }

  @Override
  public void finished(GameRecord game) {
    synchronized (state) {
      LeagueWriter.GameSideRow south = side(game, Side.SOUTH);
      LeagueWriter.GameSideRow north = side(game, Side.NORTH);
      state.writer.add(game, south, north);
      state.facts.put(south.player(), south.totals());
      state.facts.put(north.player(), north.totals());
      state.scheduler.record(GameResult.of(game));
      state.clearProblem(LeaguePlay.PROBLEM);
      state.changed();
    }
  }

  /** Only a rung can change under the league, and the ratings rest on it. */
  @Override
  public void dropEntry(String id) {
    throw new RunFailure(
        "the rung "
            + Text.quoted(id)
            + " has changed. Start the league again, to have it rated anew.");
  }

  private LeagueWriter.GameSideRow side(GameRecord game, Side side) {
    LeagueVersion version =
        state.facts.version(game.key().name(side), game.attempt().version(side));
    String written = stderr.take(game.key(), side);
    return new LeagueWriter.GameSideRow(
        version.player(),
        state.facts.totals(version.player()).plus(game, side),
        state.facts.isRung(version) ? "" : written);
  }
}
