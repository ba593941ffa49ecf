package org.awale.referee.stats;

import java.util.Locale;

/**
 * A sequential probability ratio test on pairs of games. It follows Michel Van den Bergh's
 * generalized SPRT, as fastchess does.
 *
 * @param alpha the chance of accepting H1 when the lead is {@code elo0}
 * @param beta the chance of accepting H0 when the lead is {@code elo1}
 */
public record Sprt(double elo0, double elo1, double alpha, double beta, Model model) {
  /** The largest bound, in either direction, that a hypothesis may have. */
  public static final int MAX_ELO = 1_000;

  /** Stands in for a count of 0, so that no outcome is impossible. */
  private static final double UNSEEN = 0.001;

  /** The unit of the bounds. */
  public enum Model {
    NORMALIZED,
    LOGISTIC;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What the evidence so far calls for. */
  public enum Decision {
    ACCEPT_H0,
    ACCEPT_H1,
    CONTINUE
  }

  /** Refuses a test that could never decide, in words that are fit for a user. */
  public Sprt {
    if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO)) {
      throw new IllegalArgumentException(
          "elo0 must be below elo1, as in 0 and 5, and both within " + MAX_ELO + " of 0.");
    }
    if (!(alpha > 0 && beta > 0 && alpha + beta < 1)) {
      throw new IllegalArgumentException(
          "alpha and beta must be above 0 and add up to less than 1, as 0.05 and 0.05 do.");
    }
  }

  public Sprt(double elo0, double elo1, double alpha, double beta) {
    this(elo0, elo1, alpha, beta, Model.NORMALIZED);
  }

  public Sprt in(Model unit) {
    return new Sprt(elo0, elo1, alpha, beta, unit);
  }

  /** Returns the log-likelihood ratio of H1 to H0. */
  public double llr(Pentanomial pairs) {
    if (pairs.pairs() == 0) {
      return 0;
    }
    double[] counts = {
      seen(pairs.lossLoss()),
      seen(pairs.lossDraw()),
      seen(pairs.even()),
      seen(pairs.winDraw()),
      seen(pairs.winWin())
    };
    PairScores observed = new PairScores(counts);
    PairScores h0 = likeliest(elo0, observed);
    PairScores h1 = likeliest(elo1, observed);
    double llr = 0;
    for (int i = 0; i < counts.length; i++) {
      llr += counts[i] * Math.log(h1.share(i) / h0.share(i));
    }
    return llr;
  }

  public double lowerBound() {
    return Math.log(beta / (1 - alpha));
  }

  public double upperBound() {
    return Math.log((1 - beta) / alpha);
  }

  public Decision decide(double llr) {
    if (llr >= upperBound()) {
      return Decision.ACCEPT_H1;
    }
    return llr <= lowerBound() ? Decision.ACCEPT_H0 : Decision.CONTINUE;
  }

  private PairScores likeliest(double elo, PairScores observed) {
    return model == Model.LOGISTIC
        ? Hypothesis.likeliestWithMean(Elo.scoreOf(elo), observed)
        : new Hypothesis(elo).likeliest(observed);
  }

  private static double seen(long count) {
    return Math.max(UNSEEN, (double) count);
  }
}
