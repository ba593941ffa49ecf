package org.awale.referee.stats;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The ratings of a field that grows, on the scale of some players whose ratings are given. Players
 * are numbered from 0, and sides do not matter. Time and memory follow the pairings, not the games.
 */
public final class AnchoredRatings {
  private static final double RATING_PRIOR_ELO = 800;

  private final FieldResults results = new FieldResults(0);
  private final BradleyTerry fit = new BradleyTerry(results, RATING_PRIOR_ELO, 0);
  private double[] variances = new double[0];

  /** The part of each variance that comes from the opponents' errors, as of the last fit. */
  private double[] fromOpponents = new double[0];

  private @Nullable ApproximateInverse lastCovariances;

  /** Makes room for the players up to this one. */
  public void admit(int player) {
    for (int next = results.players(); next <= player; next++) {
      fit.addPlayer();
      variances = Arrays.copyOf(variances, next + 1);
      fromOpponents = Arrays.copyOf(fromOpponents, next + 1);
      variances[next] = 1 / fit.priorPrecision(next);
    }
  }

  public void anchor(int player, double elo) {
    fit.anchor(player, elo);
    variances[player] = 0;
  }

  /** Adds results from the first player's side. They move no rating until the next fit. */
  public void add(int player, int opponent, int wins, int draws, int losses) {
    results.addGames(player, opponent, 1, wins);
    results.addGames(player, opponent, 0.5, draws);
    results.addGames(player, opponent, 0, losses);
  }

  /** Fits all ratings to all games, starting from the last fit. */
  public void refit() {
    SymmetricMatrix information = fit.fit();
    ApproximateInverse covariances = new ApproximateInverse(information);
    for (int player = 0; player < variances.length; player++) {
      if (!fit.isGiven(player)) {
        variances[player] = covariances.get(player, player);
        fromOpponents[player] = Math.max(0, variances[player] - 1 / information.diagonal[player]);
      }
    }
    lastCovariances = covariances;
  }

  /**
   * Refits a field whose anchor lies at one end. A prior around that would squeeze every gap, so it
   * is moved to the field's mean.
   */
  public void refitAroundOwnMean() {
    int passes = 0;
    do {
      refit();
    } while (fit.centrePrior() > BradleyTerry.NEARLY_SETTLED && ++passes < BradleyTerry.MAX_STEPS);
  }

  /** Fits one rating and leaves the others as they are, which is quick enough for each game. */
  public void refine(int player) {
    if (!fit.isGiven(player)) {
      variances[player] = 1 / fit.fitAlone(player) + fromOpponents[player];
    }
  }

  public double elo(int player) {
    return Elo.PER_LOGIT * fit.strength(player);
  }

  /** Returns half the width of the rating's 95% interval. */
  public double margin(int player) {
    return Elo.margin(variances[player]);
  }

  /** Returns half the width of the 95% interval of the difference between two ratings. */
  public double marginBetween(int player, int other) {
    return Elo.margin(varianceBetween(player, other));
  }

  /** Returns the likelihood, from 0 to 1, that a player is stronger than another. */
  public double los(int player, int other) {
    return Elo.superiority(
        (fit.strength(player) - fit.strength(other)) / Math.sqrt(varianceBetween(player, other)));
  }

  /** Returns in how many games against an opponent a player made so many half points. */
  public int count(int player, int opponent, int halfPoints) {
    return results.count(player, opponent, halfPoints);
  }

  public int games(int player, int opponent) {
    return results.games(player, opponent);
  }

  /** Returns how many games between equals give a rating this margin. */
  public static int gamesFor(double margin) {
    return (int) Math.ceil(Math.pow(2 * Elo.Z_95 * Elo.PER_LOGIT / margin, 2));
  }

  /** An error that both ratings share does not touch their difference. */
  private double varianceBetween(int player, int other) {
    ApproximateInverse last = lastCovariances;
    // The last index is the first move's, and a newer player has none.
    double correlation =
        last == null || Math.max(player, other) >= last.size() - 1
            ? 0
            : last.get(player, other)
                / Math.sqrt(last.get(player, player) * last.get(other, other));
    return variances[player]
        + variances[other]
        - 2 * correlation * Math.sqrt(variances[player] * variances[other]);
  }
}
