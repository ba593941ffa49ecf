package org.awale.referee.stats;

import java.util.Arrays;

/**
 * How far results scatter around a fit. Two terms set them apart from tosses of a coin: the draw
 * rate between equals, d, and the correlation within a pair, r. They scale the variance by (1 -
 * d)(1 + r), and that factor is measured.
 */
final class Scatter {
  /** The field's factor starts at 1, with the weight of four even games. */
  private static final double COIN_WEIGHT = 1;

  /** A pairing's factor starts at the field's, with the weight of forty even games. */
  private static final double FIELD_WEIGHT = 10;

  private Scatter() {}

  /** Returns the covariance of the players' points and of South's, with the prior's share. */
  static SymmetricMatrix of(BradleyTerry fit, int[][] opponents, int ratedPlayers) {
    int firstMove = fit.firstMove();
    Residual residual = fit.residual();
    double information = 0;
    double observations = 0;
    double totals = 0;
    double differences = 0;
    for (int player = 0; player < firstMove; player++) {
      for (int place = 0; place < opponents[player].length; place++) {
        residual.moveTo(player, place, opponents[player][place]);
        information += residual.information();
        observations += residual.observations();
        totals += residual.scatterOfTotals();
        differences += residual.scatterOfDifferences();
      }
    }
    observations = Math.max(1, observations);
    // Each fitted rating has soaked up the error of one observation.
    double free = Math.max(0, 1 - (ratedPlayers - 1) / observations);
    double fieldFactor = (totals + COIN_WEIGHT) / (free * information + COIN_WEIGHT);

    SymmetricMatrix scatter = new SymmetricMatrix(opponents);
    Arrays.setAll(scatter.diagonal, fit::priorPrecision);
    for (int player = 0; player < firstMove; player++) {
      for (int place = 0; place < opponents[player].length; place++) {
        residual.moveTo(player, place, opponents[player][place]);
        double factor =
            (residual.scatterOfTotals() + FIELD_WEIGHT * fieldFactor)
                / (free * residual.information() + FIELD_WEIGHT);
        scatter.link(player, place, factor * residual.information());
      }
    }
    double firstMoveFactor =
        (differences + COIN_WEIGHT) / ((1 - 1 / observations) * information + COIN_WEIGHT);
    scatter.diagonal[firstMove] += firstMoveFactor * information;
    return scatter;
  }
}
