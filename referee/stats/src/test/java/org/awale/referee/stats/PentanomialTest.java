package org.awale.referee.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class PentanomialTest {
  private static final long MANY = 10_000_000;

  @ParameterizedTest
  @CsvFileSource(resources = "/stats/pairs.tsv", delimiter = '\t', numLinesToSkip = 1)
  void reproducesTheVectors(
      String counts,
      double elo,
      double margin,
      double normalized,
      double los,
      double elo0,
      double elo1,
      double llr) {
    long[] n =
        Arrays.stream(counts.replaceAll("[\\[\\] ]", "").split(",", -1))
            .mapToLong(Long::parseLong)
            .toArray();
    Pentanomial pairs = new Pentanomial(n[0], n[1], n[2], n[3], n[4]);

    assertThat(pairs.elo()).isCloseTo(elo, within(0.001));
    assertThat(pairs.eloMargin()).isCloseTo(margin, within(0.002));
    assertThat(pairs.normalizedElo()).isCloseTo(normalized, within(0.001));
    assertThat(100 * pairs.los()).isCloseTo(los, within(0.001));
    assertThat(new Sprt(elo0, elo1, 0.05, 0.05).llr(pairs)).isCloseTo(llr, within(0.001));
  }

  @Test
  void countsAPairByItsHalfPoints() {
    Pentanomial pairs = Pentanomial.EMPTY.plus(0).plus(1).plus(2).plus(3).plus(4).plus(3);

    assertThat(pairs).isEqualTo(new Pentanomial(1, 1, 1, 2, 1));
    assertThat(pairs.pairs()).isEqualTo(6);
  }

  @Test
  void ratesAPerfectScoreAboveAnyOther() {
    assertThat(new Pentanomial(0, 0, 0, 0, 10).elo())
        .isFinite()
        .isGreaterThan(new Pentanomial(0, 0, 0, 1, 9).elo());
  }

  @Test
  void claimsNoCertaintyFromPairsThatEndedAlike() {
    assertThat(new Pentanomial(0, 0, 3, 0, 0).eloMargin()).isGreaterThan(100);
    assertThat(new Pentanomial(0, 0, 0, 0, 1).los()).isLessThan(0.95);
    assertThat(Pentanomial.EMPTY.los()).isEqualTo(0.5);
  }

  @Property(seed = "1", tries = 500)
  void isFiniteForAnyCounts(
      @ForAll @LongRange(max = MANY) long a,
      @ForAll @LongRange(max = MANY) long b,
      @ForAll @LongRange(max = MANY) long c,
      @ForAll @LongRange(max = MANY) long d,
      @ForAll @LongRange(max = MANY) long e) {
    Pentanomial pairs = new Pentanomial(a, b, c, d, e);

    assertThat(pairs.elo()).isFinite();
    assertThat(pairs.eloMargin()).isFinite().isPositive();
    assertThat(pairs.normalizedElo()).isFinite();
    assertThat(pairs.los()).isBetween(0.0, 1.0);
    assertThat(new Sprt(0, 5, 0.05, 0.05).llr(pairs)).isFinite();
    assertThat(new Sprt(-Sprt.MAX_ELO, Sprt.MAX_ELO, 0.05, 0.05).llr(pairs)).isFinite();
  }

  @Test
  void theIntervalCoversTheTruth95TimesIn100() {
    PairScores truth = new PairScores(3, 11, 52, 21, 13);
    Random random = new Random(1);
    int matches = 4_000;
    int covered = 0;
    for (int match = 0; match < matches; match++) {
      Pentanomial pairs = Pentanomial.EMPTY;
      while (pairs.pairs() < 200) {
        pairs = pairs.plus(SprtTest.draw(truth, random));
      }
      covered += Math.abs(pairs.elo() - Elo.ofScore(truth.mean())) <= pairs.eloMargin() ? 1 : 0;
    }
    assertThat((double) covered / matches).isBetween(0.94, 0.96);
  }
}
