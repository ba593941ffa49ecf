package org.awale.referee.league.matchmaking;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueResults;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.testing.Manifests;

/** A league's matchmaking and ratings, with results drawn from strengths that the test gives. */
final class SimulatedLeague {
  /** Between equals. They leave the expected score as it is. */
  private static final double DRAWS = 0.08;

  LeagueFacts facts = new LeagueFacts(List.of(), List.of(), List.of());
  LeagueResults results = LeagueResults.of(Map.of(), List.of());
  LeagueRatings ratings = LeagueRatings.NONE;

  final List<Double> strengths = new ArrayList<>();
  final SplittableRandom random;
  private final LeagueScheduler scheduler = new LeagueScheduler();
  private final int margin;

  /** Has the rungs play each other, and fixes their ratings. */
  SimulatedLeague(long seed, int margin, List<Integer> rungs) {
    random = new SplittableRandom(seed);
    this.margin = margin;
    rungs.forEach(elo -> upload(LeagueEntry.of("rung" + elo, true), elo));
    ratings = ratings.refitted(facts, results);
    playUntilIdle(200);
    facts =
        facts.with(
            List.of(),
            wanted().rungsToFix().stream().map(rung -> rung.anchoredAt(elo(rung))).toList());
  }

  double elo(LeagueVersion version) {
    return ratings.elo(version.player());
  }

  LeagueVersion upload(String student, double elo) {
    return upload(LeagueEntry.of(student, false), elo);
  }

  LeagueVersion upload(LeagueEntry entry, double elo) {
    LeagueVersion version =
        facts.nextVersion(entry.id(), new LeagueVersion.Origin(0, "", "")).checked(true);
    facts = facts.with(List.of(entry.choosing(version.number())), List.of(version));
    strengths.add(elo);
    return version;
  }

  void playUntilIdle(int pairsBetweenFits) {
    while (true) {
      int pairs = 0;
      while (pairs < pairsBetweenFits && playPair().isPresent()) {
        pairs++;
      }
      if (ratings.isFittedTo(results)) {
        return;
      }
      ratings = ratings.refitted(facts, results);
    }
  }

  /** Plays the next pair of games, if one is wanted, and returns the key of the first. */
  Optional<GameKey> playPair() {
    Optional<Match> next = scheduler.next(wanted());
    if (next.isEmpty()) {
      return Optional.empty();
    }
    List<ScheduledGame> games = next.get().games(1, Opening.NONE);
    games.forEach(this::play);
    // Nothing looks at the ratings between the two games.
    ratings =
        ratings
            .refined(results, next.get().first().player())
            .refined(results, next.get().second().player());
    return Optional.of(games.get(0).key());
  }

  private WantedGames wanted() {
    return new WantedGames(facts, results, ratings, GamesInPlay.NONE, margin, Set.of());
  }

  private void play(ScheduledGame game) {
    int south = facts.version(game.key().south(), game.attempt().southVersion()).player();
    int north = facts.version(game.key().north(), game.attempt().northVersion()).player();
    double expected = 1 / (1 + Math.pow(10, (strengths.get(north) - strengths.get(south)) / 400));
    double halfOfDraws = 2 * DRAWS * expected * (1 - expected);
    double luck = random.nextDouble();
    Winner winner =
        Math.abs(luck - expected) < halfOfDraws
            ? Winner.DRAW
            : luck < expected ? Winner.SOUTH : Winner.NORTH;
    GameRecord played =
        Manifests.game(game.key(), winner, "").filedAs(game.key(), game.attempt(), IdNames.UNKNOWN);
    results = results.plus(played, south, north);
  }
}
