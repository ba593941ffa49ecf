package org.awale.referee.league.matchmaking;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.schedule.Next;
import org.awale.referee.tournament.testing.Manifests;

/** A league's matchmaking and ratings, with results drawn from strengths that the test gives. */
final class SimulatedLeague {
  /** Between equals. They leave the expected score as it is. */
  private static final double DRAWS = 0.08;

  final LeagueFacts facts = new LeagueFacts();
  final List<Double> strengths = new ArrayList<>();
  final SplittableRandom random;
  final LeagueScheduler scheduler;

  /** Has the rungs play each other, and fixes their ratings. */
  SimulatedLeague(long seed, int margin, List<Integer> rungs) {
    random = new SplittableRandom(seed);
    scheduler = new LeagueScheduler(facts, round -> Opening.NONE, margin, 0);
    rungs.forEach(elo -> upload(LeagueEntry.of("rung" + elo, true), elo));
    playUntilIdle(200);
    scheduler.rungsToFix().forEach(rung -> facts.put(rung.anchoredAt(elo(rung))));
  }

  double elo(LeagueVersion version) {
    return facts.ratings().fit().elo(version.player());
  }

  LeagueVersion upload(String student, double elo) {
    return upload(LeagueEntry.of(student, false), elo);
  }

  LeagueVersion upload(LeagueEntry entry, double elo) {
    LeagueVersion version =
        new LeagueVersion(
            facts.players(),
            entry.id(),
            facts.versionsOf(entry.id()).size() + 1,
            0,
            "",
            "",
            LeagueVersion.Status.PASSED,
            true,
            null);
    facts.put(entry.choosing(version.number()));
    facts.put(version);
    strengths.add(elo);
    return version;
  }

  void playUntilIdle(int pairsBetweenFits) {
    do {
      for (int pairs = 0;
          pairs < pairsBetweenFits && scheduler.next() instanceof Next.Play play;
          pairs++) {
        play.games().forEach(this::play);
      }
    } while (facts.ratings().refit());
  }

  GameKey playPair() {
    List<ScheduledGame> pair = ((Next.Play) scheduler.next()).games();
    pair.forEach(this::play);
    return pair.get(0).key();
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
    facts.put(south, facts.totals(south).plus(played, Side.SOUTH));
    facts.put(north, facts.totals(north).plus(played, Side.NORTH));
    scheduler.record(GameResult.of(played));
  }
}
