package org.awale.referee.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the ratings to those of {@link DenseRatings}. */
class RatingsReferenceTest {
  static Stream<Named<SimulatedField>> fields() {
    return Stream.of(
        named("round robin", field(200).roundRobin(1)),
        named("1% of a round robin", field(120).roundRobin(0.01)),
        named("10% of a round robin", field(120).roundRobin(0.1)),
        named("50% of a round robin", field(120).roundRobin(0.5)),
        named("short Swiss", field(121).swiss(5)),
        named("long Swiss", field(120).swiss(11)),
        named("many games between few", field(6).swiss(2_000)),
        named("knockout", field(120).knockout()),
        named("gauntlet of 1", field(120).gauntlet(1)),
        named("gauntlet of 6", field(120).gauntlet(6)),
        named("groups", field(120).groups(7)),
        named("no games", field(120)),
        named("wide round robin", new SimulatedField(120, 700).roundRobin(1)),
        named("two groups", field(120).groups(2)),
        named("half the pairings, at random", field(120).randomPairings(0.5)));
  }

  @ParameterizedTest
  @MethodSource("fields")
  void everyFigureIsThatOfDenseAlgebra(SimulatedField field) {
    DenseRatings expected = new DenseRatings(field);
    Ratings ratings = Ratings.fit(field.results());

    List<Integer> table =
        IntStream.range(0, field.players)
            .boxed()
            .sorted(Comparator.comparingDouble(expected::elo))
            .toList();
    for (int rank = 0; rank < table.size(); rank++) {
      int player = table.get(rank);
      int next = table.get((rank + 1) % table.size());
      assertThat(ratings.elo(player)).isCloseTo(expected.elo(player), within(1e-6));
      assertThat(ratings.margin(player)).isCloseTo(expected.margin(player), within(1e-6));
      assertThat(ratings.los(player, next)).isCloseTo(expected.los(player, next), within(1e-8));
    }
    assertThat(ratings.firstMoveElo()).isCloseTo(expected.elo(field.players), within(1e-6));
    assertThat(ratings.firstMoveMargin()).isCloseTo(expected.margin(field.players), within(1e-6));
  }

  static Stream<Named<SimulatedField>> wellConnected() {
    return Stream.of(
        named("round robin", field(560).roundRobin(1)),
        named("half the pairings, at random", field(790).randomPairings(0.5)));
  }

  /** Dense algebra would take seconds here, so the exact sandwich stands in for it. */
  @ParameterizedTest
  @MethodSource("wellConnected")
  void aLargeFieldIsApproximatedWithinThePrintedRounding(SimulatedField field) {
    Fitted fitted = Fitted.to(field);
    Sandwich exact = new ExactSandwich(fitted.information, fitted.scatter, fitted.rated());
    Sandwich approximate = fitted.sandwich();

    assertThat(approximate).isInstanceOf(ApproximateSandwich.class);
    for (int i = 0; i <= field.players; i++) {
      int next = (i + 1) % field.players;
      assertThat(Elo.margin(approximate.covariance(i, i)))
          .isCloseTo(Elo.margin(exact.covariance(i, i)), within(0.02));
      assertThat(losOfOneDeviation(exact, approximate, i, next))
          .isCloseTo(Elo.superiority(1), within(2e-4));
    }
  }

  @Test
  void aLargeFieldWhoseRatingsErrTogetherIsNotApproximated() {
    assertThat(Fitted.to(field(780).groups(2)).sandwich()).isInstanceOf(ExactSandwich.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 560})
  void theOrderOfTheGamesChangesNoDigit(int players) {
    SimulatedField field = field(players).roundRobin(1).swiss(3);
    Ratings inOrder = Ratings.fit(field.results());
    Collections.shuffle(field.meetings, new Random(1));
    Ratings shuffled = Ratings.fit(field.results());

    for (int i = 0; i < players; i++) {
      assertThat(shuffled.elo(i)).isEqualTo(inOrder.elo(i));
      assertThat(shuffled.margin(i)).isEqualTo(inOrder.margin(i));
      assertThat(shuffled.los(i, 0)).isEqualTo(inOrder.los(i, 0));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.5, 0.25, 1.5, Double.NaN})
  void onlyAWinADrawOrALossIsAScore(double score) {
    assertThatIllegalArgumentException().isThrownBy(() -> new FieldResults(2).addGame(0, 1, score));
  }

  private static SimulatedField field(int players) {
    return new SimulatedField(players, 300);
  }

  /** A lead of one deviation is where an error in the variance moves the LOS most. */
  private static double losOfOneDeviation(Sandwich truth, Sandwich estimate, int a, int b) {
    return Elo.superiority(
        Math.sqrt(varianceBetween(truth, a, b) / varianceBetween(estimate, a, b)));
  }

  private static double varianceBetween(Sandwich sandwich, int a, int b) {
    return sandwich.covariance(a, a) + sandwich.covariance(b, b) - 2 * sandwich.covariance(a, b);
  }

  private record Fitted(
      FieldResults results, SymmetricMatrix information, SymmetricMatrix scatter) {
    static Fitted to(SimulatedField field) {
      FieldResults results = field.results();
      BradleyTerry fit = new BradleyTerry(results, 600, 100);
      SymmetricMatrix information = fit.fit(Ratings.SETTLED);
      return new Fitted(results, information, Scatter.of(fit, information.columns, field.players));
    }

    int[] rated() {
      return results.rated();
    }

    Sandwich sandwich() {
      return Sandwich.of(information, scatter, rated());
    }
  }
}
