package org.awale.referee.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.awale.referee.stats.Sprt.Decision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SprtTest {
  private static final PairScores TYPICAL = new PairScores(8, 17, 50, 17, 8);
  private static final int TESTS = Integer.getInteger("simulations", 600);

  @Test
  void decidesAtWaldsBounds() {
    Sprt sprt = new Sprt(0, 5, 0.05, 0.1);

    assertThat(sprt.lowerBound()).isCloseTo(-2.251, within(0.001));
    assertThat(sprt.upperBound()).isCloseTo(2.890, within(0.001));
    assertThat(sprt.decide(-2.26)).isEqualTo(Decision.ACCEPT_H0);
    assertThat(sprt.decide(2.88)).isEqualTo(Decision.CONTINUE);
    assertThat(sprt.decide(2.90)).isEqualTo(Decision.ACCEPT_H1);
  }

  @ParameterizedTest
  @CsvSource({"0, 2", "0, 5", "-5, 5", "0, 50", "-100, 0", "0, 200"})
  void neverDecidesOnOneOrTwoPairs(double elo0, double elo1) {
    Sprt sprt = new Sprt(elo0, elo1, 0.05, 0.05);
    for (int first = 0; first <= 4; first++) {
      Pentanomial one = Pentanomial.EMPTY.plus(first);
      assertThat(sprt.decide(sprt.llr(one))).isEqualTo(Decision.CONTINUE);
      for (int second = 0; second <= 4; second++) {
        assertThat(sprt.decide(sprt.llr(one.plus(second)))).isEqualTo(Decision.CONTINUE);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1000, -300, -5, 0, 5, 100, 300, 1000})
  void theLikeliestDistributionMeetsItsHypothesis(double elo) {
    Random random = new Random(2);
    for (int sample = 0; sample < 200; sample++) {
      PairScores observed =
          new PairScores(random.ints(5, -20, 30).mapToDouble(n -> Math.max(0.001, n)).toArray());

      PairScores fitted = new Hypothesis(elo).likeliest(observed);

      double lead = (fitted.mean() - 0.5) / Math.sqrt(fitted.variance());
      assertThat(lead * Elo.NORMALIZED_PER_DEVIATION).isCloseTo(elo, within(0.01));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "5, 0, .05, .05",
    "0, NaN, .05, .05",
    "0, 1e9, .05, .05",
    "0, 5, 0, .05",
    "0, 5, .5, .5"
  })
  void refusesATestThatCannotDecide(double elo0, double elo1, double alpha, double beta) {
    assertThatIllegalArgumentException().isThrownBy(() -> new Sprt(elo0, elo1, alpha, beta));
  }

  @Test
  void errsAsOftenAsAlphaAndBetaSay() {
    Sprt sprt = new Sprt(0, 50, 0.05, 0.1);

    double falseH1 = share(Decision.ACCEPT_H1, sprt, sprt.elo0());
    double falseH0 = share(Decision.ACCEPT_H0, sprt, sprt.elo1());

    System.out.println("SPRT errors: alpha " + falseH1 + ", beta " + falseH0);
    assertThat(falseH1).isBetween(0.025, 0.07);
    assertThat(falseH0).isBetween(0.065, 0.125);
  }

  private static double share(Decision wanted, Sprt sprt, double trueElo) {
    PairScores truth = new Hypothesis(trueElo).likeliest(TYPICAL);
    Random random = new Random(3);
    int found = 0;
    for (int test = 0; test < TESTS; test++) {
      Pentanomial pairs = Pentanomial.EMPTY;
      Decision decision = Decision.CONTINUE;
      while (decision == Decision.CONTINUE) {
        pairs = pairs.plus(draw(truth, random));
        decision = sprt.decide(sprt.llr(pairs));
      }
      found += decision == wanted ? 1 : 0;
    }
    return (double) found / TESTS;
  }

  static int draw(PairScores truth, Random random) {
    double left = random.nextDouble();
    for (int outcome = 0; outcome < 4; outcome++) {
      left -= truth.share(outcome);
      if (left < 0) {
        return outcome;
      }
    }
    return 4;
  }

  /** The figures are those of fastchess's tests, which allow 1%. */
  @Test
  void logisticBoundsGiveTheRatioThatFastchessGives() {
    assertThat(
            new Sprt(0.5, 2.5, 0.05, 0.05, Sprt.Model.LOGISTIC)
                .llr(new Pentanomial(223, 9863, 21279, 10037, 246)))
        .isCloseTo(-3.07, within(0.03));
    assertThat(
            new Sprt(0, 2, 0.05, 0.05, Sprt.Model.LOGISTIC)
                .llr(new Pentanomial(871, 26175, 55983, 26678, 821)))
        .isCloseTo(-4.98, within(0.05));
  }

  @Test
  void logisticBoundsGiveAFiniteRatioForAnyCounts() {
    for (int halfPoints = 0; halfPoints <= 4; halfPoints++) {
      assertThat(
              new Sprt(-1000, 1000, 0.05, 0.05, Sprt.Model.LOGISTIC)
                  .llr(Pentanomial.EMPTY.plus(halfPoints)))
          .isFinite();
    }
  }
}
