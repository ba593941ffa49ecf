package org.awale.referee.league.matchmaking;

import java.util.Optional;
import java.util.Set;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueResults;
import org.awale.referee.league.model.LeagueVersion;

/** Chooses the opponent from which a league learns most about a version. */
record OpponentChoice(LeagueFacts facts, LeagueResults results, LeagueRatings ratings) {
  /**
   * One pair in so many is against a rung, the first included, to tie each version to the scale.
   */
  private static final int PAIRS_PER_RUNG = 6;

  /** After so many games with one opponent it counts half, since a style may suit it. */
  private static final double HALVING_GAMES = 20;

  /** A {@code busy} player is in another game and would need a second engine, so it counts half. */
  Optional<LeagueVersion> forVersion(LeagueVersion version, Set<Integer> busy) {
    boolean rungIsDue = results.totals(version.player()).games() / 2 % PAIRS_PER_RUNG == 0;
    double elo = estimate(version);
    LeagueVersion best = null;
    double bestWorth = -1;
    for (LeagueVersion other : facts.playing()) {
      if (!other.entry().equals(version.entry()) && (!rungIsDue || facts.isRung(other))) {
        double worth = worth(version, elo, other) * (busy.contains(other.player()) ? 0.5 : 1);
        if (worth > bestWorth) {
          best = other;
          bestWorth = worth;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** A version with no games is taken to be like the one before it. */
  private double estimate(LeagueVersion version) {
    LeagueVersion known =
        results.hasPlayed(version) ? version : facts.before(version).orElse(version);
    return ratings.elo(known.player());
  }

  /** A game tells most when it is even, and is worth more when both ratings are still wide. */
  private double worth(LeagueVersion version, double elo, LeagueVersion other) {
    double own = Math.pow(ratings.margin(version.player()), 2);
    double others = Math.pow(ratings.margin(other.player()), 2);
    double expected = 1 / (1 + Math.pow(10, (estimate(other) - elo) / 400));
    int met = results.between(version.player(), other.player()).rated().games();
    return expected * (1 - expected) * (own + Math.min(own, others)) / (1 + met / HALVING_GAMES);
  }
}
