package org.awale.benchmarks;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;

/** A league's facts, with results drawn from hidden ratings. */
final class MadeUpLeague {
  /** About those of the rungs that {@code awale init} writes. */
  static final List<Integer> RUNGS = List.of(0, 350, 1_000, 1_500, 1_900, 2_200);

  private static final double DRAWS = 0.08;

  final LeagueFacts facts = new LeagueFacts();
  final SplittableRandom random;
  private final List<Double> hiddenElo = new ArrayList<>();

  MadeUpLeague(long seed) {
    random = new SplittableRandom(seed);
    RUNGS.forEach(elo -> upload(LeagueEntry.of("rung" + elo, true), elo));
  }

  /** Adds an entry's next version, which plays from now on. */
  LeagueVersion upload(LeagueEntry entry, double elo) {
    int number = facts.versionsOf(entry.id()).size() + 1;
    LeagueVersion version =
        new LeagueVersion(
            facts.players(),
            entry.id(),
            number,
            0,
            "engine.py",
            "",
            LeagueVersion.Status.PASSED,
            true,
            null);
    facts.put(entry.choosing(number));
    facts.put(version);
    hiddenElo.add(elo);
    return version;
  }

  double hiddenElo(LeagueVersion version) {
    return hiddenElo.get(version.player());
  }

  /**
   * Draws a result, and adds it to both versions' totals. Draws leave the expected score as it is.
   */
  GameRecord play(GameKey key, Attempt attempt) {
    LeagueVersion south = facts.version(key.south(), attempt.southVersion());
    LeagueVersion north = facts.version(key.north(), attempt.northVersion());
    double expected = 1 / (1 + Math.pow(10, (hiddenElo(north) - hiddenElo(south)) / 400));
    double halfOfDraws = 2 * DRAWS * expected * (1 - expected);
    double luck = random.nextDouble();
    Winner winner =
        luck < expected - halfOfDraws
            ? Winner.SOUTH
            : luck < expected + halfOfDraws ? Winner.DRAW : Winner.NORTH;
    GameRecord game =
        new GameRecord(
                key,
                Position.START,
                "",
                new Outcome(new Score(24, 24), winner, Termination.REPETITION),
                List.of(),
                List.of(),
                Instant.EPOCH,
                "")
            .filedAs(key, attempt, IdNames.UNKNOWN);
    facts.put(south.player(), facts.totals(south.player()).plus(game, Side.SOUTH));
    facts.put(north.player(), facts.totals(north.player()).plus(game, Side.NORTH));
    return game;
  }
}
