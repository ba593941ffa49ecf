package org.awale.referee.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RatingsTest {
  @Test
  void twoPlayersGetTheFiguresOfTheirMatch() {
    double[][] pairs = {{0, 0}, {0.5, 0}, {1, 0}, {0.5, 0.5}, {1, 0.5}, {1, 1}};
    int[] counts = {15, 55, 200, 60, 105, 65};
    FieldResults results = new FieldResults(2);
    Pentanomial match = Pentanomial.EMPTY;
    for (int kind = 0; kind < pairs.length; kind++) {
      double[] pair = pairs[kind];
      for (int i = 0; i < counts[kind]; i++) {
        results.addPair(1, 0, pair[i % 2], pair[1 - (i % 2)]);
        match = match.plus((int) (2 * (pair[0] + pair[1])));
      }
    }

    Ratings ratings = Ratings.fit(results);

    assertThat(ratings.elo(1) - ratings.elo(0)).isCloseTo(match.elo(), within(0.1));
    assertThat(2 * ratings.margin(1)).isCloseTo(match.eloMargin(), withinPercentage(2));
    assertThat(ratings.los(1, 0)).isCloseTo(match.los(), within(0.001));
    assertThat(ratings.firstMoveElo()).isCloseTo(0, within(2.0));
  }

  @Test
  void aPlayerWhoHadSouthMoreOftenGetsNoCreditForIt() {
    FieldResults results = new FieldResults(2);
    for (int i = 0; i < 1_000; i++) {
      double southScore = i % 4 == 0 ? 0 : 1;
      results.addGame(0, 1, southScore);
      results.addGame(0, 1, southScore);
      results.addGame(1, 0, southScore);
    }

    Ratings ratings = Ratings.fit(results);

    assertThat(ratings.elo(0)).isCloseTo(0, within(1.0));
    assertThat(ratings.firstMoveElo()).isCloseTo(191, within(2.0));
  }

  @Test
  void perfectScoresKeepTheirOrder() {
    int players = 30;
    FieldResults results = new FieldResults(players);
    for (int a = 0; a < players; a++) {
      for (int b = a + 1; b < players; b++) {
        for (int round = 0; round < 200; round++) {
          results.addPair(a, b, 1, 1);
        }
      }
    }

    Ratings ratings = Ratings.fit(results);

    for (int i = 1; i < players; i++) {
      assertThat(ratings.elo(i)).isFinite().isLessThan(ratings.elo(i - 1));
      assertThat(ratings.margin(i)).isFinite();
      assertThat(ratings.los(i - 1, i)).isGreaterThan(0.95);
    }
  }

  @Test
  void aPlayerWithoutGamesLeavesTheOthersAlone() {
    Ratings two = Ratings.fit(withMatch(new FieldResults(2), 0, 1));
    Ratings three = Ratings.fit(withMatch(new FieldResults(3), 0, 1));

    assertThat(three.elo(2)).isZero();
    assertThat(three.margin(2)).isGreaterThan(1_000);
    assertThat(three.elo(0)).isCloseTo(two.elo(0), within(1e-6));
    assertThat(three.margin(0)).isCloseTo(two.margin(0), within(1e-6));
  }

  @Test
  void groupsThatNeverMetCannotBeCompared() {
    Ratings ratings = Ratings.fit(withMatch(withMatch(new FieldResults(4), 0, 1), 2, 3));

    assertThat(ratings.los(0, 1)).isGreaterThan(0.99);
    assertThat(ratings.los(0, 3)).isBetween(0.5, 0.75);
    assertThat(ratings.margin(0)).isGreaterThan(500);
  }

  @Test
  void anySparseFieldHasFiniteRatingsAroundZero() {
    Random random = new Random(4);
    for (int field = 0; field < 500; field++) {
      int players = random.nextInt(9);
      FieldResults results = new FieldResults(players);
      for (int games = players < 2 ? 0 : random.nextInt(12); games > 0; games--) {
        int south = random.nextInt(players);
        int north = (south + 1 + random.nextInt(players - 1)) % players;
        double score = random.nextInt(3) / 2.0;
        for (int times = 1 << random.nextInt(11); times > 0; times--) {
          results.addGame(south, north, score);
        }
      }

      Ratings ratings = Ratings.fit(results);

      assertThat(IntStream.range(0, players).mapToDouble(ratings::elo).sum())
          .isCloseTo(0, within(1e-3));
      assertThat(ratings.firstMoveMargin()).isFinite().isPositive();
      for (int i = 0; i < players; i++) {
        assertThat(ratings.elo(i)).isBetween(-5_000.0, 5_000.0);
        assertThat(ratings.margin(i)).isFinite().isPositive();
        assertThat(ratings.los(i, 0)).isBetween(0.0, 1.0);
      }
    }
  }

  private static FieldResults withMatch(FieldResults results, int winner, int loser) {
    for (int i = 0; i < 50; i++) {
      results.addPair(winner, loser, 1, i % 2);
    }
    return results;
  }
}
