package org.awale.referee.stats;

import java.util.BitSet;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.RealMatrix;

/**
 * The ratings of a field, fitted to all its games at once. The intervals come from a sandwich
 * estimate of the covariance, so they rest on the scatter that the pairs really showed.
 */
public final class Ratings {
  private final BradleyTerry fit;
  private final int firstMove;
  private final RealMatrix covariance;

  private Ratings(BradleyTerry fit, int firstMove, RealMatrix covariance) {
    this.fit = fit;
    this.firstMove = firstMove;
    this.covariance = covariance;
  }

  public static Ratings fit(FieldResults results) {
    BitSet rated = new BitSet();
    for (HeadToHeadSums pairing : results.pairings()) {
      rated.set(pairing.first);
      rated.set(pairing.second);
    }
    BradleyTerry fit = new BradleyTerry(results);
    double[][] sensitivity = fit.fit().getInverse().getData();
    centre(sensitivity, rated);
    RealMatrix bread = new Array2DRowRealMatrix(sensitivity, false);
    RealMatrix meat =
        new Array2DRowRealMatrix(Scatter.of(fit, results, rated.cardinality()), false);
    return new Ratings(
        fit, results.players(), bread.multiplyTransposed(meat).multiplyTransposed(bread));
  }

  /** Returns a player's rating. The ratings' mean is 0, and so is that of a player with no game. */
  public double elo(int player) {
    return Elo.PER_LOGIT * fit.strength(player);
  }

  /** Returns half the width of the 95% interval of a player's distance from the field's mean. */
  public double margin(int player) {
    return Elo.Z_95 * Elo.PER_LOGIT * Math.sqrt(covariance.getEntry(player, player));
  }

  /** Returns the likelihood, from 0 to 1, that a player is stronger than another. */
  public double los(int player, int other) {
    if (player == other) {
      return 0.5;
    }
    double variance =
        covariance.getEntry(player, player)
            + covariance.getEntry(other, other)
            - 2 * covariance.getEntry(player, other);
    return Elo.superiority((fit.strength(player) - fit.strength(other)) / Math.sqrt(variance));
  }

  /** Returns what playing South is worth; it is negative where that is a burden. */
  public double firstMoveElo() {
    return elo(firstMove);
  }

  public double firstMoveMargin() {
    return margin(firstMove);
  }

  /** Games tell only differences, so each rating's error is taken from that of the mean. */
  private static void centre(double[][] rows, BitSet rated) {
    int[] players = rated.stream().toArray();
    double[] mean = new double[rows.length];
    for (int player : players) {
      for (int i = 0; i < mean.length; i++) {
        mean[i] += rows[player][i] / players.length;
      }
    }
    for (int player : players) {
      for (int i = 0; i < mean.length; i++) {
        rows[player][i] -= mean[i];
      }
    }
  }
}
