package org.awale.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;
import org.awale.engine.board.Board;
import org.awale.engine.board.Position;
import org.awale.engine.board.RandomPositions;
import org.awale.engine.board.Row;
import org.awale.engine.board.RuleSet;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatternNetworkTest {
  private final Random random = new Random(1);

  @Test
  void theInputsAreThoseThatThePitsGiveOneByOne() {
    for (int i = 0; i < 2_000; i++) {
      Position position = RandomPositions.withSeeds(random.nextInt(49), random);
      int[] inputs = inputs(position.own(), position.opp());
      assertThat(inputs).doesNotHaveDuplicates();
      assertThat(IntStream.of(inputs))
          .allMatch(input -> input >= 0 && input < PatternFeatures.COUNT);
      assertThat(inputs)
          .as("%s", position)
          .contains(plainInputs(0, position.own(), position.opp()))
          .contains(plainInputs(1, position.opp(), position.own()));
    }
  }

  @Test
  void packedInferenceEqualsThePlainSumEvenWithTheLargestWeights() {
    assertPlainSums((PatternNetwork) NetworkFile.builtIn());
    for (int positive : new int[] {0, 8, 9}) {
      assertPlainSums(
          new PatternNetwork(
              32,
              (input, row) -> {
                Arrays.fill(row, (byte) -PatternNetwork.MAX_WEIGHT);
                row[positive] = PatternNetwork.MAX_WEIGHT / 2;
              }));
    }
  }

  @Test
  void theShippedNetworkExpectsMoreErrorBesideTwoGranariesThanAtTheStart() {
    Estimator estimator = NetworkFile.builtIn().newEstimator();
    int start = Estimator.error(estimator.estimate(Position.START.own(), Position.START.opp()));
    int sharp =
        Estimator.error(estimator.estimate(Row.of(1, 0, 2, 1, 15, 1), Row.of(1, 1, 0, 2, 1, 14)));
    assertThat(start).isLessThan(sharp - 30);
  }

  @Test
  void theShippedNetworksExpectedErrorIsNearItsErrorAgainstTheTable() {
    Estimator estimator = NetworkFile.builtIn().newEstimator();
    Tablebase table = Tablebase.builtIn(RuleSet.AWALE);
    IntSummaryStatistics[] expected = {new IntSummaryStatistics(), new IntSummaryStatistics()};
    IntSummaryStatistics[] actual = {new IntSummaryStatistics(), new IntSummaryStatistics()};
    for (int i = 0; i < 4_000; i++) {
      Position position = RandomPositions.withSeeds(16, random);
      int estimate = estimator.estimate(position.own(), position.opp());
      int value = table.estimate(position.own(), position.opp()) * Evaluator.SEED;
      int group = Estimator.error(estimate) < 125 ? 0 : 1;
      expected[group].accept(Estimator.error(estimate));
      actual[group].accept(Math.abs(Estimator.value(estimate) - value));
    }
    for (int group = 0; group < 2; group++) {
      assertThat(expected[group].getAverage())
          .isCloseTo(actual[group].getAverage(), withinPercentage(33));
    }
    assertThat(actual[0].getAverage()).isLessThan(0.8 * actual[1].getAverage());
  }

  @Test
  void opensAVersion2FileWritesItBackAndRefusesItDamaged(@TempDir Path folder) throws IOException {
    Path fixture = Fixtures.unpack("version2.net", folder);
    Network network = NetworkFile.read(fixture);
    assertPlainSums((PatternNetwork) network);
    assertThat(network.evaluate(Position.START.own(), Position.START.opp())).isEqualTo(-335);
    Path copy = folder.resolve("copy.net");
    NetworkFile.write(network, copy);
    assertThat(copy).hasSameBinaryContentAs(fixture);

    byte[] bytes = Files.readAllBytes(copy);
    bytes[bytes.length - 1] ^= 1;
    for (byte[] damaged : new byte[][] {bytes, Arrays.copyOf(bytes, 9_000)}) {
      Files.write(copy, damaged);
      assertThatIOException()
          .isThrownBy(() -> NetworkFile.read(copy))
          .withMessageContaining("copy.net is damaged");
    }
  }

  /** One side's two windows and its granary. */
  private static int[] plainInputs(int side, long row, long other) {
    int[] pits = new int[Row.PITS];
    Arrays.setAll(pits, pit -> Math.min(3, Row.seeds(other, pit)));
    int granary = 0;
    for (int pit = 0; pit < Row.PITS; pit++) {
      int seeds = Row.seeds(row, pit);
      if (seeds > 0 && seeds <= 22 && Board.lastPit(pit, seeds) >= Row.PITS) {
        pits[Board.lastPit(pit, seeds) - Row.PITS] |= 4;
      }
      granary = Math.max(granary, Math.min(24, seeds) * Row.PITS + pit);
    }
    return new int[] {
      PatternFeatures.WINDOWS.input(2 * side, pits[0] + 8 * pits[1] + 64 * pits[2] + 512 * pits[3]),
      PatternFeatures.WINDOWS.input(
          2 * side + 1, pits[2] + 8 * pits[3] + 64 * pits[4] + 512 * pits[5]),
      PatternFeatures.GRANARIES.input(side, granary * 16 + Math.min(15, Tempi.of(other)))
    };
  }

  private void assertPlainSums(PatternNetwork network) {
    for (int i = 0; i < 200; i++) {
      Position position = RandomPositions.withSeeds(random.nextInt(49), random);
      long[] outputs = new long[2];
      for (int neuron = 0; neuron < network.width(); neuron++) {
        long sum = 0;
        for (int input : inputs(position.own(), position.opp())) {
          sum += network.weight(input, neuron);
        }
        outputs[neuron < PatternNetwork.ERROR_NEURONS ? 0 : 1] +=
            (neuron % 2 == 0 ? 100 : -100) * Math.max(0, sum) * sum;
      }
      int one = PatternNetwork.BYTE_SCALE * PatternNetwork.BYTE_SCALE;
      int estimate = network.newEstimator().estimate(position.own(), position.opp());
      assertThat((long) Estimator.value(estimate)).isEqualTo(Math.floorDiv(outputs[1], one));
      assertThat((long) Estimator.error(estimate))
          .isEqualTo(Math.max(0, Math.min(1_000, outputs[0] / one)));
    }
  }

  private static int[] inputs(long own, long opp) {
    int[] inputs = new int[PatternFeatures.ACTIVE];
    PatternFeatures.inputs(own, opp, inputs);
    return inputs;
  }
}
