package org.awale.referee.stats;

import java.util.Map;

/**
 * The ratings of a field, fitted to all its games at once. The intervals come from a sandwich
 * estimate of the covariance, so they rest on the scatter that the pairs really showed.
 */
public final class Ratings {
  private final double[] strengths;
  private final int firstMove;
  private final Sandwich covariance;

  private Ratings(double[] strengths, Sandwich covariance) {
    this.strengths = strengths;
    this.firstMove = strengths.length - 1;
    this.covariance = covariance;
  }

  public static Ratings fit(FieldResults results) {
    return fit(results, Map.of());
  }

  /** Holds some players at an Elo. The ratings' mean is then no longer 0. */
  static Ratings fit(FieldResults results, Map<Integer, Double> anchors) {
    ComparisonGraph graph = new ComparisonGraph(results);
    BradleyTerry fit = new BradleyTerry(results, graph, anchors);
    SymmetricMatrix information = fit.fit();
    return new Ratings(fit.strengths(), Sandwich.of(information, Scatter.of(fit, graph), graph));
  }

  /** Returns a player's rating. The ratings' mean is 0, and so is that of a player with no game. */
  public double elo(int player) {
    return Elo.PER_LOGIT * strengths[player];
  }

  /** Returns half the width of the 95% interval of a player's distance from the field's mean. */
  public double margin(int player) {
    return Elo.Z_95 * Elo.PER_LOGIT * Math.sqrt(covariance.variance(player));
  }

  double marginOfDifference(int player, int other) {
    return Elo.Z_95
        * Elo.PER_LOGIT
        * Math.sqrt(Math.max(0, covariance.varianceOfDifference(player, other)));
  }

  /** Returns the likelihood, from 0 to 1, that a player is stronger than another. */
  public double los(int player, int other) {
    if (player == other) {
      return 0.5;
    }
    double variance = covariance.varianceOfDifference(player, other);
    return Elo.superiority((strengths[player] - strengths[other]) / Math.sqrt(variance));
  }

  /** Returns what playing South is worth; it is negative where that is a burden. */
  public double firstMoveElo() {
    return elo(firstMove);
  }

  public double firstMoveMargin() {
    return margin(firstMove);
  }
}
