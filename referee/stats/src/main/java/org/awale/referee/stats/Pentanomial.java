package org.awale.referee.stats;

import java.util.List;

/**
 * One player's pairs of games against another, counted by outcome. The two games of a pair share an
 * opening and so are correlated, which makes the pair the unit of evidence. The figures are those
 * of fastchess, and are finite for any counts.
 *
 * @param even a win and a loss, or two draws
 */
public record Pentanomial(long lossLoss, long lossDraw, long even, long winDraw, long winWin) {
  public static final Pentanomial EMPTY = new Pentanomial(0, 0, 0, 0, 0);

  /** The variance of a pair's score when both games are tosses of a coin. */
  private static final double COIN_VARIANCE = 1 / 8.0;

  /** Half of the least by which one pair can miss a perfect score. */
  private static final double HALF_A_DRAW = 1 / 8.0;

  /** Returns the counts with one more pair, in which the player scored 0 to 4 half points. */
  public Pentanomial plus(int halfPoints) {
    return switch (halfPoints) {
      case 0 -> new Pentanomial(lossLoss + 1, lossDraw, even, winDraw, winWin);
      case 1 -> new Pentanomial(lossLoss, lossDraw + 1, even, winDraw, winWin);
      case 2 -> new Pentanomial(lossLoss, lossDraw, even + 1, winDraw, winWin);
      case 3 -> new Pentanomial(lossLoss, lossDraw, even, winDraw + 1, winWin);
      case 4 -> new Pentanomial(lossLoss, lossDraw, even, winDraw, winWin + 1);
      default -> throw new IllegalArgumentException("a pair has no score of " + halfPoints + "/4");
    };
  }

  public long pairs() {
    return lossLoss + lossDraw + even + winDraw + winWin;
  }

  public double elo() {
    return Elo.ofScore(shortOfPerfect(scores().mean()));
  }

  /** Returns half the width of the 95% interval, or its longer arm where it meets 0 or 100%. */
  public double eloMargin() {
    double low = scores().mean() - Elo.Z_95 * standardError();
    double high = scores().mean() + Elo.Z_95 * standardError();
    double below = elo() - Elo.ofScore(shortOfPerfect(low));
    double above = Elo.ofScore(shortOfPerfect(high)) - elo();
    return low > 0 && high < 1 ? (below + above) / 2 : Math.max(below, above);
  }

  /** Returns the lead in a unit that does not depend on how often the games are drawn. */
  public double normalizedElo() {
    return Elo.NORMALIZED_PER_DEVIATION * (scores().mean() - 0.5) / Math.sqrt(variance());
  }

  public double normalizedEloMargin() {
    return Elo.Z_95 * Elo.NORMALIZED_PER_DEVIATION / Math.sqrt(sampleSize());
  }

  /** Returns the share of the points, from 0 to 1. */
  public double score() {
    return scores().mean();
  }

  /** Returns the counts, from two losses to two wins. */
  public List<Long> counts() {
    return List.of(lossLoss, lossDraw, even, winDraw, winWin);
  }

  /** Returns the likelihood of superiority, from 0 to 1. */
  public double los() {
    return Elo.superiority((scores().mean() - 0.5) / standardError());
  }

  /**
   * Returns how many more pairs take the 95% interval clear of an even score, if the score stays as
   * it is. For an even score that is infinite.
   */
  public double morePairsToBeSure() {
    return Math.max(0, variance() * Math.pow(Elo.Z_95 / (score() - 0.5), 2) - sampleSize());
  }

  private PairScores scores() {
    return pairs() == 0
        ? new PairScores(0, 0, 1, 0, 0)
        : new PairScores(
            (double) lossLoss, (double) lossDraw, (double) even, (double) winDraw, (double) winWin);
  }

  /** Pairs that all ended alike prove no certainty, so one of them keeps a coin's variance. */
  private double variance() {
    return Math.max(scores().variance(), COIN_VARIANCE / sampleSize());
  }

  private double standardError() {
    return Math.sqrt(variance() / sampleSize());
  }

  private double shortOfPerfect(double score) {
    double gap = Math.max(HALF_A_DRAW / sampleSize(), Math.ulp(1.0));
    return Math.max(gap, Math.min(1 - gap, score));
  }

  private double sampleSize() {
    return (double) Math.max(1, pairs());
  }
}
