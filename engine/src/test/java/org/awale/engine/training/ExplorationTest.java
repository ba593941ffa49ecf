package org.awale.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.junit.jupiter.api.Test;

class ExplorationTest {
  private static final int DRAWS = 20_000;
  private static final int UNIFORM_PIT = 2;
  private static final int BEST_PIT = 3;

  /** A stays at home, and F takes two seeds. */
  private static final Position ONE_CAPTURE = Fen.parse("1-0-0-0-0-1-1-4-4-4-4-4-12-13-S");

  @Test
  void aMoveThatLooksTwoSeedsBetterIsDrawnESquaredTimesAsOften() {
    double[] shares = shares(40);
    double ofCapture = Math.exp(2) / (1 + Math.exp(2));
    assertThat(shares)
        .containsExactly(
            new double[] {0.4 * (1 - ofCapture), 0, 0, 0.6, 0, 0.4 * ofCapture}, within(0.01));
  }

  @Test
  void withoutTheOptionAFewMovesAreUniform() {
    assertThat(shares(0)).containsExactly(new double[] {0, 0, 0.08, 0.92, 0, 0}, within(0.01));
  }

  private static double[] shares(int percent) {
    Exploration exploration = new Exploration(Trainer.blank(), percent);
    Random random = new Random(1);
    double[] shares = new double[Row.PITS];
    for (int i = 0; i < DRAWS; i++) {
      shares[exploration.choose(ONE_CAPTURE, UNIFORM_PIT, BEST_PIT, random)] += 1.0 / DRAWS;
    }
    return shares;
  }
}
