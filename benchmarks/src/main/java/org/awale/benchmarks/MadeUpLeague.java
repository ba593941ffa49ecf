package org.awale.benchmarks;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.league.matchmaking.GamesInPlay;
import org.awale.referee.league.matchmaking.LeagueScheduler;
import org.awale.referee.league.matchmaking.WantedGames;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueResults;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.tournament.play.ScheduledGame;

/** A league's facts, with results drawn from hidden ratings. */
final class MadeUpLeague {
  /** About those of the rungs that {@code awale init} writes. */
  static final List<Integer> RUNGS = List.of(0, 350, 1_000, 1_500, 1_900, 2_200);

  private static final double DRAWS = 0.08;

  /** So narrow that the matchmaking never stops. */
  private static final int MARGIN = 10;

  LeagueFacts facts = new LeagueFacts(List.of(), List.of(), List.of());
  LeagueResults results = LeagueResults.of(Map.of(), List.of());
  LeagueRatings ratings = LeagueRatings.NONE;
  private final LeagueScheduler scheduler = new LeagueScheduler();
  private int round;
  final SplittableRandom random;
  private final List<Double> hiddenElo = new ArrayList<>();

  MadeUpLeague(long seed) {
    random = new SplittableRandom(seed);
    RUNGS.forEach(elo -> upload(LeagueEntry.of("rung" + elo, true), elo));
    refit();
  }

  void refit() {
    ratings = ratings.refitted(facts, results);
  }

  /** Returns the pair of games that the matchmaking wants next. */
  List<ScheduledGame> nextPair() {
    return scheduler
        .next(new WantedGames(facts, results, ratings, GamesInPlay.NONE, MARGIN, Set.of()))
        .orElseThrow()
        .games(++round, Opening.NONE);
  }

  /** Adds an entry's next version, which plays from now on. */
  LeagueVersion upload(LeagueEntry entry, double elo) {
    LeagueVersion version =
        facts.nextVersion(entry.id(), new LeagueVersion.Origin(0, "engine.py", "")).checked(true);
    facts = facts.with(List.of(entry.choosing(version.number())), List.of(version));
    hiddenElo.add(elo);
    return version;
  }

  double hiddenElo(LeagueVersion version) {
    return hiddenElo.get(version.player());
  }

  /**
   * Draws a result, and adds it to the results and the ratings. Draws leave the expected score as
   * it is.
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
                Position.STARTPOS,
                "",
                new Outcome(new Score(24, 24), winner, Termination.REPETITION),
                List.of(),
                List.of(),
                Instant.EPOCH,
                "")
            .filedAs(key, attempt, IdNames.UNKNOWN);
    results = results.plus(game, south.player(), north.player());
    ratings = ratings.refined(results, south.player()).refined(results, north.player());
    return game;
  }
}
