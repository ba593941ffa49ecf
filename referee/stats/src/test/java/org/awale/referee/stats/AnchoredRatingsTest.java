package org.awale.referee.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;

class AnchoredRatingsTest {
  private final AnchoredRatings ratings = new AnchoredRatings();

  @Test
  void aScoreOfThreeQuartersIs191EloAboveTheAnchor() {
    ratings.admit(1);
    ratings.anchor(0, 1_000);
    ratings.add(1, 0, 7_000, 1_000, 2_000);

    ratings.refit();

    assertThat(ratings.elo(0)).isCloseTo(1_000, within(1e-9));
    assertThat(ratings.elo(1)).isCloseTo(1_190.8, within(0.1));
    assertThat(ratings.margin(1)).isCloseTo(7.86, within(0.01));
    assertThat(ratings.los(1, 0)).isCloseTo(1, within(1e-9));
  }

  @Test
  void theFitIsJointSoThatAPlayerWhoMetNoAnchorIsOnTheScale() {
    ratings.admit(2);
    ratings.anchor(0, 0);
    ratings.add(2, 1, 7_500, 0, 2_500);
    ratings.add(1, 0, 7_500, 0, 2_500);

    ratings.refit();

    assertThat(ratings.elo(2)).isCloseTo(381.7, within(0.2));
    assertThat(ratings.margin(2)).isCloseTo(Math.sqrt(2) * 7.86, withinPercentage(0.1));
    assertThat(ratings.marginBetween(2, 1)).isCloseTo(7.86, within(0.01));
  }

  @Test
  void theMarginsOfALargeFieldAreThoseOfTheWholeInverse() {
    int players = 400;
    Random random = new Random(1);
    ratings.admit(players - 1);
    ratings.anchor(0, 0);
    // As in a term, each meets some of its own time, and seldom the anchor. All are equally strong.
    RealMatrix information = MatrixUtils.createRealMatrix(players, players);
    for (int player = 1; player < players; player++) {
      information.addToEntry(player, player, Math.pow(Elo.PER_LOGIT / 800, 2));
      for (int turn = 0; turn < 12; turn++) {
        int opponent = turn == 0 ? 0 : Math.max(0, player - 1 - random.nextInt(40));
        ratings.add(player, opponent, 8, 0, 8);
        information.addToEntry(player, player, 4);
        information.addToEntry(opponent, opponent, 4);
        information.addToEntry(player, opponent, opponent == 0 ? 0 : -4);
        information.addToEntry(opponent, player, opponent == 0 ? 0 : -4);
      }
    }
    RealMatrix exact = MatrixUtils.inverse(information);

    ratings.refit();

    double perDeviation = Elo.Z_95 * Elo.PER_LOGIT;
    for (int player = 2; player < players; player++) {
      double own = exact.getEntry(player, player);
      double between =
          own + exact.getEntry(player - 1, player - 1) - 2 * exact.getEntry(player, player - 1);
      assertThat(ratings.margin(player))
          .isCloseTo(perDeviation * Math.sqrt(own), withinPercentage(2));
      assertThat(ratings.marginBetween(player, player - 1))
          .isCloseTo(perDeviation * Math.sqrt(between), withinPercentage(2));
    }
  }

  @Test
  void aPlayerWhoWinsEverythingHasAFiniteAndWideRating() {
    ratings.admit(1);
    ratings.anchor(0, 0);
    ratings.add(1, 0, 400, 0, 0);

    ratings.refine(1);
    double alone = ratings.elo(1);
    ratings.refit();

    assertThat(ratings.elo(1)).isBetween(1_000.0, 2_000.0).isCloseTo(alone, within(1.0));
    assertThat(ratings.margin(1)).isGreaterThan(400);
  }
}
