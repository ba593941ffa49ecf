package org.awale.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.awale.engine.board.Position;
import org.awale.engine.board.RandomPositions;
import org.awale.engine.board.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
  private final Random random = new Random(1);
  @TempDir Path folder;

  @Test
  void packedInferenceEqualsThePlainSum() {
    assertPlainSums((PairNetwork) NetworkFile.ofLevels());
    assertPlainSums(network(n -> random.nextInt(-500, 500)));
  }

  @Test
  void theLargestWeightsDoNotOverflow() {
    assertPlainSums(network(n -> n == 0 ? PairNetwork.MAX_WEIGHT : -PairNetwork.MAX_WEIGHT));
    assertPlainSums(network(n -> n == 1 ? PairNetwork.MAX_WEIGHT : -PairNetwork.MAX_WEIGHT));
  }

  @Test
  void opensAVersion1FileAndWritesItBack() throws IOException {
    Path fixture = Fixtures.unpack("version1.net", folder);
    Network network = NetworkFile.read(fixture);
    assertThat(network.evaluate(Position.START.own(), Position.START.opp())).isEqualTo(90);
    NetworkFile.write(network, folder.resolve("copy.net"));
    assertThat(folder.resolve("copy.net")).hasSameBinaryContentAs(fixture);
  }

  @ParameterizedTest
  @CsvSource({"0, is not a network", "7, has format version", "8, is damaged", "900, is damaged"})
  void refusesAChangedByteByName(int at, String cause) throws IOException {
    Path file = folder.resolve("my.net");
    NetworkFile.write(network(n -> n), file);
    byte[] bytes = Files.readAllBytes(file);
    bytes[at] ^= 0x40;
    Files.write(file, bytes);
    assertThatIOException()
        .isThrownBy(() -> NetworkFile.read(file))
        .withMessageContaining("my.net " + cause);
  }

  @ParameterizedTest
  @ValueSource(ints = {500, 1 << 20})
  void refusesAFileThatIsCutShortOrHasATail(int length) throws IOException {
    Path file = folder.resolve("my.net");
    NetworkFile.write(network(n -> n), file);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), length));
    assertThatIOException()
        .isThrownBy(() -> NetworkFile.read(file))
        .withMessageContaining("damaged");
  }

  private void assertPlainSums(PairNetwork network) {
    assertPlainSum(network, Row.of(0, 0, 0, 0, 0, 48), 0);
    for (int i = 0; i < 300; i++) {
      Position position = RandomPositions.withSeeds(random.nextInt(49), random);
      assertPlainSum(network, position.own(), position.opp());
    }
  }

  private static void assertPlainSum(PairNetwork network, long own, long opp) {
    int[] keys = new int[PairFeatures.KEYS_PER_BOARD];
    PairFeatures.keys(own, opp, keys);
    int[] active =
        Arrays.stream(keys).flatMap(key -> Arrays.stream(PairFeatures.inputs(key))).toArray();
    assertThat(active).hasSize(PairFeatures.ACTIVE).doesNotHaveDuplicates();
    long output = 0;
    for (int neuron = 0; neuron < network.width(); neuron++) {
      long sum = 0;
      for (int feature : active) {
        sum += network.weight(feature, neuron);
      }
      output += (neuron % 2 == 0 ? 1 : -1) * Math.max(0, sum) * sum;
    }
    assertThat(network.evaluate(own, opp))
        .isEqualTo(
            Math.floorDiv(output * 100, PairNetwork.WEIGHT_SCALE * PairNetwork.WEIGHT_SCALE));
  }

  private static PairNetwork network(IntUnaryOperator weightOfNeuron) {
    short[][] weights = new short[PairFeatures.COUNT][64];
    for (short[] row : weights) {
      for (int neuron = 0; neuron < row.length; neuron++) {
        row[neuron] = (short) weightOfNeuron.applyAsInt(neuron);
      }
    }
    return new PairNetwork(weights);
  }
}
