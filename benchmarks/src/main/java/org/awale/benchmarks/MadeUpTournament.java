package org.awale.benchmarks;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.Next;
import org.awale.referee.tournament.schedule.Scheduler;
import org.awale.referee.tournament.standings.Tally;

/** A tournament that is played through its scheduler, with results drawn from hidden ratings. */
final class MadeUpTournament {
  private static final double ELO_RANGE = 1_200;
  private static final double DRAWS = 0.1;

  private final SplittableRandom random = new SplittableRandom(1);
  private final List<GameRecord> games = new ArrayList<>();
  private final double[] elo;
  private Contest contest;
  private double slowestPairing;

  MadeUpTournament(String format, int entries, int rounds, Shard shard) {
    elo = random.doubles(entries, 0, ELO_RANGE).toArray();
    contest =
        Contest.of(
            new Manifest(
                format,
                new Conditions(format, Rules.DEFAULT, Duration.ZERO, "none", 1),
                IntStream.range(0, entries).mapToObj(MadeUpTournament::entry).toList(),
                rounds,
                Collections.nCopies(rounds, Opening.NONE),
                null,
                shard));
    play();
  }

  Tally tally() {
    Tally tally = new Tally(contest);
    games.forEach(tally::add);
    return tally;
  }

  /** Returns the most seconds of CPU that the scheduler took to pair a round. */
  double slowestPairing() {
    return slowestPairing;
  }

  private void play() {
    Scheduler scheduler = Formats.scheduler(contest);
    while (true) {
      double started = ThousandEntries.cpuSeconds();
      Next next = scheduler.next();
      if (next instanceof Next.Pair pair) {
        slowestPairing = Math.max(slowestPairing, ThousandEntries.cpuSeconds() - started);
        contest = contest.withPairings(pair.pairings());
      } else if (next instanceof Next.Play play) {
        play.games().forEach(game -> scheduler.record(GameResult.of(finish(game.key()))));
      } else {
        return;
      }
    }
  }

  private GameRecord finish(GameKey key) {
    double lead = elo[Integer.parseInt(key.south())] - elo[Integer.parseInt(key.north())];
    Winner decisive =
        random.nextDouble() < 1 / (1 + Math.pow(10, -lead / 400)) ? Winner.SOUTH : Winner.NORTH;
    Winner winner = random.nextDouble() < DRAWS ? Winner.DRAW : decisive;
    Outcome outcome = new Outcome(new Score(24, 24), winner, Termination.REPETITION);
    GameRecord game =
        new GameRecord(
            key, Position.STARTPOS, "", outcome, List.of(), List.of(), Instant.EPOCH, "");
    games.add(game);
    return game;
  }

  private static StoredEntry entry(int number) {
    String id = String.valueOf(number);
    return new StoredEntry(
        id, id, StoredEntry.Kind.COMMAND, false, List.of(new Version(1, "depth=1", Map.of())));
  }
}
