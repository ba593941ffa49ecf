package org.awale.referee.stats;

import java.util.Arrays;
import java.util.Map;

/**
 * The ratings of a field, fitted to all its games at once. The intervals come from a sandwich
 * estimate of the covariance, so they rest on the scatter that the pairs really showed.
 */
public final class Ratings {
  private static final double RATING_PRIOR_ELO = 600;
  private static final double FIRST_MOVE_PRIOR_ELO = 100;

  /** A step in log-odds that changes no printed digit. */
  static final double SETTLED = 1e-6;

  private final BradleyTerry fit;
  private final Sandwich sandwich;
  private final double[] variances;

  private Ratings(BradleyTerry fit, Sandwich sandwich) {
    this.fit = fit;
    this.sandwich = sandwich;
    variances = new double[fit.firstMove() + 1];
    Arrays.setAll(variances, index -> sandwich.covariance(index, index));
  }

  public static Ratings fit(FieldResults results) {
    return fit(results, Map.of());
  }

  /** Holds some players at an Elo. The ratings' mean is then no longer 0. */
  static Ratings fit(FieldResults results, Map<Integer, Double> anchors) {
    BradleyTerry fit = new BradleyTerry(results, RATING_PRIOR_ELO, FIRST_MOVE_PRIOR_ELO);
    anchors.forEach(fit::anchor);
    SymmetricMatrix information = fit.fit(SETTLED);
    int[] rated = results.rated();
    SymmetricMatrix scatter = Scatter.of(fit, information.columns, rated.length);
    return new Ratings(fit, Sandwich.of(information, scatter, rated));
  }

  /** Returns a player's rating. The ratings' mean is 0, and so is that of a player with no game. */
  public double elo(int player) {
    return Elo.PER_LOGIT * fit.strength(player);
  }

  /** Returns half the width of the 95% interval of a player's distance from the field's mean. */
  public double margin(int player) {
    return Elo.margin(variances[player]);
  }

  double marginBetween(int player, int other) {
    return Elo.margin(varianceBetween(player, other));
  }

  /** Returns the likelihood, from 0 to 1, that a player is stronger than another. */
  public double los(int player, int other) {
    if (player == other) {
      return 0.5;
    }
    double variance = varianceBetween(player, other);
    return Elo.superiority((fit.strength(player) - fit.strength(other)) / Math.sqrt(variance));
  }

  /** Returns what playing South is worth; it is negative where that is a burden. */
  public double firstMoveElo() {
    return elo(fit.firstMove());
  }

  public double firstMoveMargin() {
    return margin(fit.firstMove());
  }

  private double varianceBetween(int player, int other) {
    return Math.max(
        0, variances[player] + variances[other] - 2 * sandwich.covariance(player, other));
  }
}
