package org.awale.referee.tournament.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SprtEvidenceTest {
  private static final Sprt SPRT = new Sprt(0, 20, 0.05, 0.05);
  private static final int TESTS = 30;

  /** The chances, in each game, that the tested entry plays better and that an entry crashes. */
  private record Engines(double winning, double testedCrashes, double baselineCrashes) {}

  @ParameterizedTest
  @CsvSource({"0.5, 0, 0.3", "0.4, 0, 0.3", "0.5, 0.3, 0", "0.6, 0.3, 0", "0.5, 0.15, 0.15"})
  void manyForfeitsEndATestWithNoVerdict(double winning, double tested, double baseline) {
    assertThat(IntStream.range(0, TESTS))
        .map(seed -> test(new Engines(winning, tested, baseline), seed))
        .allMatch(SprtEvidence::hasTooManyForfeits);
  }

  @ParameterizedTest
  @CsvSource({"0.6, ACCEPT_H1", "0.42, ACCEPT_H0"})
  void aRareForfeitLeavesAVerdictThatTheOtherGamesBear(double winning, Sprt.Decision verdict) {
    assertThat(IntStream.range(0, TESTS))
        .map(seed -> test(new Engines(winning, 0.003, 0.003), seed).decision())
        .containsOnly(verdict);
  }

  @Test
  void withoutForfeitsTheRatioIsThatOfThePairs() {
    SprtEvidence evidence = test(new Engines(0.55, 0, 0), 1);
    assertThat(evidence.llr()).isEqualTo(SPRT.llr(evidence.pairs())).isGreaterThan(2.94);
  }

  private static SprtEvidence test(Engines engines, int seed) {
    Random random = new Random(seed);
    SprtEvidence evidence = new SprtEvidence(SPRT);
    while (evidence.decision() == Sprt.Decision.CONTINUE && !evidence.hasTooManyForfeits()) {
      evidence.add(game(engines, Side.SOUTH, random), game(engines, Side.NORTH, random));
    }
    return evidence;
  }

  private static GameResult game(Engines engines, Side tested, Random random) {
    double fate = random.nextDouble();
    boolean crash = fate < engines.testedCrashes() + engines.baselineCrashes();
    boolean won = crash ? fate >= engines.testedCrashes() : random.nextDouble() < engines.winning();
    return new GameResult(
        new GameRef(new GameKey(1, "south", "north"), Attempt.FIRST),
        Winner.of(won ? tested : tested.opponent()),
        crash ? Termination.CRASH : Termination.MAJORITY,
        50,
        0);
  }
}
