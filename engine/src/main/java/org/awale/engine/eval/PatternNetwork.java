package org.awale.engine.eval;

import java.nio.ByteBuffer;

/**
 * The {@link Network} over the {@link PatternFeatures}. Its first neurons go to a second output,
 * the error that it expects of itself.
 */
public final class PatternNetwork implements Network {
  public static final int ERROR_NEURONS = 8;

  /** A weight is a byte, of which this stands for 1. */
  public static final int BYTE_SCALE = 64;

  public static final int MAX_WEIGHT = Byte.MAX_VALUE;

  /** Brings a square of such weights to the scale of {@link #WEIGHT_SCALE}. */
  private static final int SQUARE_UNIT = WEIGHT_SCALE * WEIGHT_SCALE / (BYTE_SCALE * BYTE_SCALE);

  private static final int MAX_ERROR = 10 * SEED;

  private final int width;
  private final int rowLength;
  private final int[] rows;

  /** Gives the weights of each input in turn, so that they need never be held twice. */
  public interface Weights<E extends Exception> {
    void fill(int input, byte[] row) throws E;
  }

  public <E extends Exception> PatternNetwork(int width, Weights<E> weights) throws E {
    this.width = width;
    int vectorBytes = PatternKernel.VECTOR_INTS * Integer.BYTES;
    rowLength = (width + vectorBytes - 1) / vectorBytes * PatternKernel.VECTOR_INTS;
    rows = new int[PatternFeatures.COUNT * rowLength];
    byte[] row = new byte[width];
    for (int input = 0; input < PatternFeatures.COUNT; input++) {
      weights.fill(input, row);
      pack(row, input * rowLength);
    }
  }

  @Override
  public int width() {
    return width;
  }

  public int weight(int input, int neuron) {
    int four = rows[input * rowLength + neuron / Integer.BYTES];
    return ((four >>> (neuron % Integer.BYTES * Byte.SIZE)) & 0xFF) - PatternKernel.BIAS;
  }

  @Override
  public int evaluate(long own, long opp) {
    return Estimator.value(estimate(own, opp, new int[PatternFeatures.ACTIVE]));
  }

  @Override
  public Estimator newEstimator() {
    int[] inputs = new int[PatternFeatures.ACTIVE];
    return (own, opp) -> estimate(own, opp, inputs);
  }

  @Override
  public void accelerate() {
    Kernels.acceleratePatterns();
  }

  /** The weights as a file holds them. */
  byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(PatternFeatures.COUNT * width);
    for (int input = 0; input < PatternFeatures.COUNT; input++) {
      for (int neuron = 0; neuron < width; neuron++) {
        bytes.put((byte) weight(input, neuron));
      }
    }
    return bytes.array();
  }

  private int estimate(long own, long opp, int[] inputs) {
    PatternFeatures.inputs(own, opp, inputs);
    long outputs = Kernels.patterns().forward(rows, rowLength, inputs);
    return Estimator.of(
        toCentiseeds((int) outputs),
        Math.max(0, Math.min(MAX_ERROR, toCentiseeds((int) (outputs >> Integer.SIZE)))));
  }

  private static int toCentiseeds(int squares) {
    return Network.toCentiseeds((long) squares * SQUARE_UNIT);
  }

  private void pack(byte[] row, int start) {
    for (int neuron = 0; neuron < rowLength * Integer.BYTES; neuron++) {
      int biased = PatternKernel.BIAS + (neuron < width ? row[neuron] : 0);
      rows[start + neuron / Integer.BYTES] |= biased << (neuron % Integer.BYTES * Byte.SIZE);
    }
  }
}
