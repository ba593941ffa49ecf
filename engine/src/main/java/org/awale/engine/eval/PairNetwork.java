package org.awale.engine.eval;

import java.nio.ByteBuffer;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/** The {@link Network} over the {@link PairFeatures}. It is the smaller, and the weaker. */
public final class PairNetwork implements Network {

  /** The largest weight for which no board can overflow a 16-bit neuron. */
  public static final int MAX_WEIGHT = Short.MAX_VALUE / PairFeatures.ACTIVE;

  /** It has no output for its error, so this stands for every board. */
  private static final int TYPICAL_ERROR = 125;

  private final short[][] weights;
  private final int[][] rows = new int[PairFeatures.KEY_LIMIT][];

  /** Takes over the weights: for each input, one for each neuron. */
  public PairNetwork(short[][] weights) {
    this.weights = weights;
    int[][] packed = new int[PairFeatures.COUNT][];
    for (int input = 0; input < PairFeatures.COUNT; input++) {
      packed[input] = PairKernel.pack(weights[input]);
    }
    PairFeatures.forEachKey(key -> rows[key] = sum(packed, PairFeatures.inputs(key)));
  }

  @Override
  public int width() {
    return weights[0].length;
  }

  public int weight(int input, int neuron) {
    return weights[input][neuron];
  }

  @Override
  public int evaluate(long own, long opp) {
    int phase = PairFeatures.phaseKey(own, opp);
    boolean isCrowded = Row.sum(own + opp) > Board.SEEDS;
    long ownPits = isCrowded ? PairFeatures.capped(own) : own;
    long oppPits = isCrowded ? PairFeatures.capped(opp) : opp;
    long output =
        Kernels.pairs()
            .forward(
                rows[PairFeatures.pairKey(phase, 0, ownPits)],
                rows[PairFeatures.pairKey(phase, 1, ownPits >>> 16)],
                rows[PairFeatures.pairKey(phase, 2, ownPits >>> 32)],
                rows[PairFeatures.pairKey(phase, 3, oppPits)],
                rows[PairFeatures.pairKey(phase, 4, oppPits >>> 16)],
                rows[PairFeatures.pairKey(phase, 5, oppPits >>> 32)],
                rows[PairFeatures.sumsKey(phase, own, opp)],
                rows[PairFeatures.threatKey(phase, 0, own, opp)],
                rows[PairFeatures.threatKey(phase, 1, opp, own)]);
    return Network.toCentiseeds(output);
  }

  @Override
  public Estimator newEstimator() {
    return (own, opp) -> Estimator.of(evaluate(own, opp), TYPICAL_ERROR);
  }

  @Override
  public void accelerate() {
    Kernels.acceleratePairs();
  }

  /** The weights as a file holds them. */
  byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(PairFeatures.COUNT * width() * Short.BYTES);
    for (short[] row : weights) {
      for (short weight : row) {
        bytes.putShort(weight);
      }
    }
    return bytes.array();
  }

  private static int[] sum(int[][] packed, int[] inputs) {
    int[] sum = packed[inputs[0]].clone();
    for (int n = 1; n < inputs.length; n++) {
      add(sum, packed[inputs[n]]);
    }
    return sum;
  }

  private static void add(int[] sum, int[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += row[i];
    }
  }
}
