package org.awale.referee.classroom.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.awale.referee.tournament.standings.Results;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectedGradeTest {
  @ParameterizedTest
  @ValueSource(doubles = {0.02, 0.2, 0.5, 0.9, 1})
  void theIntervalHoldsTheFinalsGradeNineteenTimesInTwenty(double chance) {
    Random random = new Random(1);
    int held = 0;
    for (int term = 0; term < 2_000; term++) {
      ExpectedGrade expected =
          ExpectedGrade.of(
              List.of(new ExpectedGrade.Rung("rung", play(random, chance, 40), 100)), 120);
      double grade = 100 * play(random, chance, 120).share();
      held += expected.low() <= grade && grade <= expected.high() ? 1 : 0;
      assertThat(expected.high() - expected.low()).isLessThan(36);
    }

    assertThat(held).isGreaterThan(1_870);
  }

  private static Results play(Random random, double chance, int games) {
    int wins = (int) random.doubles(games).filter(luck -> luck < chance).count();
    return new Results(wins, 0, games - wins);
  }
}
