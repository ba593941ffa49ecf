package org.awale.referee.league.matchmaking;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.stats.AnchoredRatings;

/** Chooses the opponent from which a league learns most about a version. */
record OpponentChoice(LeagueFacts facts) {
  /**
   * One pair in so many is against a rung, the first included, to tie each version to the scale.
   */
  private static final int PAIRS_PER_RUNG = 6;

  /** After so many games with one opponent it counts half, since a style may suit it. */
  private static final double HALVING_GAMES = 20;

  /** Takes the players that are in other games, each of which would need a second engine. */
  Optional<LeagueVersion> forVersion(LeagueVersion version, Set<Integer> busy) {
    int pairs = facts.totals(version.player()).games() / 2;
    double elo = estimate(version);
    return facts.playing().stream()
        .filter(other -> !other.entry().equals(version.entry()))
        .filter(other -> pairs % PAIRS_PER_RUNG != 0 || facts.isRung(other))
        .max(
            Comparator.comparingDouble(
                other -> worth(version, elo, other) * (busy.contains(other.player()) ? 0.5 : 1)));
  }

  /** A version with no games is taken to be like the one before it. */
  private double estimate(LeagueVersion version) {
    LeagueVersion known =
        facts.totals(version.player()).games() > 0
            ? version
            : facts.before(version).orElse(version);
    return facts.ratings().fit().elo(known.player());
  }

  /** A game tells most when it is even, and is worth more when both ratings are still wide. */
  private double worth(LeagueVersion version, double elo, LeagueVersion other) {
    AnchoredRatings fit = facts.ratings().fit();
    double own = Math.pow(fit.margin(version.player()), 2);
    double others = Math.pow(fit.margin(other.player()), 2);
    double expected = 1 / (1 + Math.pow(10, (estimate(other) - elo) / 400));
    int met = fit.games(version.player(), other.player());
    return expected * (1 - expected) * (own + Math.min(own, others)) / (1 + met / HALVING_GAMES);
  }
}
