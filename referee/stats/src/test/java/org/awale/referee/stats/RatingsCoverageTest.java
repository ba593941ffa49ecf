package org.awale.referee.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays seeded round robins among players of known strength. */
class RatingsCoverageTest {
  private static final double FIRST_MOVE_ELO = -20;

  private final Random random = new Random(5);

  @ParameterizedTest
  @CsvSource({
    // players, rounds, spread, draw rate, pairs that the opening decides, tournaments
    "2, 100, 50, 0.3, 0.5, 2000",
    "4, 5, 100, 0.1, 0, 1500",
    "8, 20, 150, 0.4, 0.6, 500",
    "8, 20, 150, 0.1, -0.5, 500",
    "60, 2, 300, 0.1, 0.3, 100"
  })
  void intervalsCoverTheTruth95TimesIn100(
      int players, int rounds, double spread, double draws, double linked, int tournaments) {
    int covered = 0;
    int firstMoveCovered = 0;
    for (int tournament = 0; tournament < tournaments; tournament++) {
      double[] truth = new double[players];
      Arrays.setAll(truth, i -> spread * random.nextGaussian());
      double mean = Arrays.stream(truth).average().orElseThrow();

      Ratings ratings = Ratings.fit(play(truth, rounds, draws, linked));

      for (int i = 0; i < players; i++) {
        covered += Math.abs(ratings.elo(i) - (truth[i] - mean)) <= ratings.margin(i) ? 1 : 0;
      }
      firstMoveCovered +=
          Math.abs(ratings.firstMoveElo() - FIRST_MOVE_ELO) <= ratings.firstMoveMargin() ? 1 : 0;
    }
    double coverage = (double) covered / (players * tournaments);
    double firstMoveCoverage = (double) firstMoveCovered / tournaments;
    System.out.println(players + " players: " + coverage + ", first move " + firstMoveCoverage);
    assertThat(coverage).isBetween(0.935, 0.965);
    assertThat(firstMoveCoverage).isBetween(0.92, 0.985);
  }

  /** A positive link gives one side of the board the same luck twice; a negative, one player. */
  private FieldResults play(double[] truth, int rounds, double draws, double linked) {
    FieldResults results = new FieldResults(truth.length);
    for (int a = 0; a < truth.length; a++) {
      for (int b = 0; b < a; b++) {
        double lead = truth[a] - truth[b];
        for (int round = 0; round < rounds; round++) {
          double luck = random.nextDouble();
          double sameLuck = linked > 0 ? 1 - luck : luck;
          double returnLuck =
              random.nextDouble() < Math.abs(linked) ? sameLuck : random.nextDouble();
          results.addPair(
              a,
              b,
              score(lead + FIRST_MOVE_ELO, draws, luck),
              score(lead - FIRST_MOVE_ELO, draws, returnLuck));
        }
      }
    }
    return results;
  }

  private static double score(double lead, double drawsBetweenEquals, double luck) {
    double expected = 1 / (1 + Math.pow(10, -lead / 400));
    double draw = 4 * drawsBetweenEquals * expected * (1 - expected);
    if (luck < expected - draw / 2) {
      return 1;
    }
    return luck < expected + draw / 2 ? 0.5 : 0;
  }
}
