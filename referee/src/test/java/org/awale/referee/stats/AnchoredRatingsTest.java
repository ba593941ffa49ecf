package org.awale.referee.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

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
    // The margins are approximate, and a chain like this is their hardest case.
    assertThat(ratings.margin(2)).isCloseTo(Math.sqrt(2) * 7.86, withinPercentage(10));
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
