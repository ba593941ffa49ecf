package org.awale.referee.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.awale.referee.stats.AnchoredFit.Pairing;
import org.awale.referee.stats.AnchoredFit.Rating;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;

class AnchoredFitTest {
  @Test
  void aScoreOfThreeQuartersIs191EloAboveTheAnchor() {
    AnchoredFit fit = fit(2, 1_000, List.of(new Pairing(0, 1, 10_000, 2_500)));

    assertThat(fit.rating(0).elo()).isCloseTo(1_000, within(1e-9));
    assertThat(fit.rating(0).margin()).isZero();
    assertThat(fit.rating(1).elo()).isCloseTo(1_190.8, within(0.1));
    assertThat(fit.rating(1).margin()).isCloseTo(7.86, within(0.01));
    assertThat(fit.los(1, fit.rating(1), 0, fit.rating(0))).isCloseTo(1, within(1e-9));
  }

  @Test
  void theFitIsJointSoThatAPlayerWhoMetNoAnchorIsOnTheScale() {
    AnchoredFit fit =
        fit(3, 0, List.of(new Pairing(2, 1, 10_000, 7_500), new Pairing(1, 0, 10_000, 7_500)));

    assertThat(fit.rating(2).elo()).isCloseTo(381.7, within(0.2));
    assertThat(fit.rating(2).margin()).isCloseTo(Math.sqrt(2) * 7.86, withinPercentage(0.1));
    assertThat(marginBetween(fit, 2, 1)).isCloseTo(7.86, within(0.01));
  }

  @Test
  void theMarginsOfALargeFieldAreThoseOfTheWholeInverse() {
    int players = 400;
    Random random = new Random(1);
    List<Pairing> pairings = new ArrayList<>();
    // As in a term, each meets some of its own time, and seldom the anchor. All are equally strong.
    RealMatrix information = MatrixUtils.createRealMatrix(players, players);
    for (int player = 1; player < players; player++) {
      information.addToEntry(player, player, Math.pow(Elo.PER_LOGIT / 800, 2));
      for (int turn = 0; turn < 12; turn++) {
        int opponent = turn == 0 ? 0 : Math.max(0, player - 1 - random.nextInt(40));
        pairings.add(new Pairing(player, opponent, 16, 8));
        information.addToEntry(player, player, 4);
        information.addToEntry(opponent, opponent, 4);
        information.addToEntry(player, opponent, opponent == 0 ? 0 : -4);
        information.addToEntry(opponent, player, opponent == 0 ? 0 : -4);
      }
    }
    RealMatrix exact = MatrixUtils.inverse(information);

    AnchoredFit fit = fit(players, 0, pairings);

    for (int player = 2; player < players; player++) {
      double own = exact.getEntry(player, player);
      double between =
          own + exact.getEntry(player - 1, player - 1) - 2 * exact.getEntry(player, player - 1);
      assertThat(fit.rating(player).margin()).isCloseTo(Elo.margin(own), withinPercentage(2));
      assertThat(marginBetween(fit, player, player - 1))
          .isCloseTo(Elo.margin(between), withinPercentage(2));
    }
  }

  @Test
  void aPlayerWhoWinsEverythingHasAFiniteAndWideRating() {
    List<Pairing> wins = List.of(new Pairing(1, 0, 400, 400));
    Rating alone = fit(1, 0, List.of()).refined(1, 0, wins, opponent -> 0);

    Rating joint = fit(2, 0, wins).rating(1);

    assertThat(joint.elo()).isBetween(1_000.0, 2_000.0).isCloseTo(alone.elo(), within(1.0));
    assertThat(joint.margin()).isGreaterThan(400).isCloseTo(alone.margin(), within(1.0));
  }

  @Test
  void aPlayerWhoIsNewerThanTheFitHasThePrior() {
    Rating first = AnchoredFit.of(0, List.of(), Map.of(), player -> 0).rating(0);

    assertThat(first.elo()).isZero();
    assertThat(first.margin()).isCloseTo(1.96 * 800, within(0.1));
    assertThat(fit(1, 700, List.of()).rating(1).elo()).isCloseTo(700, within(1e-9));
  }

  @Test
  void aPriorAroundTheFieldsOwnMeanSqueezesItLess() {
    List<Pairing> steps = List.of(new Pairing(1, 0, 100, 95), new Pairing(2, 1, 100, 95));

    AnchoredFit centred = AnchoredFit.aroundOwnMean(3, steps, Map.of(0, 0.0), player -> 0);

    assertThat(centred.rating(2).elo()).isBetween(fit(3, 0, steps).rating(2).elo() + 5, 2 * 511.5);
  }

  private static AnchoredFit fit(int players, double eloOfFirst, List<Pairing> pairings) {
    return AnchoredFit.of(players, pairings, Map.of(0, eloOfFirst), player -> eloOfFirst);
  }

  private static double marginBetween(AnchoredFit fit, int player, int other) {
    return fit.marginBetween(player, fit.rating(player), other, fit.rating(other));
  }
}
