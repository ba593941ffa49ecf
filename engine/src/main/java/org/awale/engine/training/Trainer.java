package org.awale.engine.training;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;
import org.awale.engine.eval.PairFeatures;
import org.awale.engine.eval.PairNetwork;
import org.awale.engine.eval.PatternNetwork;

/** Fits a network to samples. The same samples and configuration give the same network. */
public final class Trainer {
  public static final int MIN_SAMPLES = 100;

  private static final int BATCH = 16_384;
  private static final int MAX_HELD_OUT = 200_000;
  private static final int WARM_UP_BATCHES = 30;

  /** What to fit: the network to start from, the neurons wanted, and the peak learning rate. */
  public record Config(Network start, int width, int epochs, float rate, int seed) {}

  private final Samples samples;
  private final Config config;
  private final int trainingSize;
  private final Model model;
  private final Adam adam;
  private final Checkpoint checkpoint;
  private int epochsDone;

  /** Prepares to fit, from the checkpoint file if an earlier run of the same fit left it. */
  public Trainer(Samples samples, Config config, Path checkpointFile) throws IOException {
    this.samples = samples;
    this.config = config;
    trainingSize = samples.size() - Math.min(MAX_HELD_OUT, samples.size() / 20);
    model = Model.from(config.start(), config.width(), config.seed());
    adam = new Adam(model.weights().length, config.width());
    checkpoint = new Checkpoint(checkpointFile, describe(), model.weights(), adam);
    epochsDone = checkpoint.restore(config.epochs(), (trainingSize + BATCH - 1) / BATCH);
  }

  /** The network that knows nothing: with it, the search counts only captured seeds. */
  public static Network blank() {
    return new PairNetwork(new short[PairFeatures.COUNT][0]);
  }

  /** The same, to begin a network of patterns. */
  public static Network blankPatterns() {
    return new PatternNetwork(0, (input, row) -> {});
  }

  public int epochsDone() {
    return epochsDone;
  }

  /** The samples of one epoch; the last games are held out to measure the error. */
  public int trainingSize() {
    return trainingSize;
  }

  /** Trains on each sample once and saves a checkpoint; tells the size of each batch. */
  public void runEpoch(LongConsumer progress) throws IOException {
    long stride = stride();
    long index = 0;
    long total = (long) config.epochs() * trainingSize;
    Samples batch;
    for (int done = 0; done < trainingSize; done += batch.size()) {
      // Gathering a batch first lets its cache misses overlap.
      batch = new Samples(BATCH);
      while (batch.size() < Math.min(BATCH, trainingSize - done)) {
        index = (index + stride) % trainingSize;
        batch.add(samples.own((int) index), samples.opp((int) index), samples.target((int) index));
      }
      long seen = (long) epochsDone * trainingSize + done;
      float warmUp = Math.min(1, (seen + BATCH) / (float) Math.min(total, WARM_UP_BATCHES * BATCH));
      model.learn(batch, adam, config.rate() * warmUp * (1 - seen / (float) total));
      progress.accept(batch.size());
    }
    checkpoint.save(++epochsDone);
  }

  public Network network() {
    return model.quantize();
  }

  /** A network's mean absolute error on the held-out samples, in seeds. */
  public double error(Network network) {
    return IntStream.range(trainingSize, samples.size())
            .filter(i -> model.covers(samples.own(i), samples.opp(i)))
            .map(
                i -> Math.abs(network.evaluate(samples.own(i), samples.opp(i)) - samples.target(i)))
            .average()
            .orElse(0)
        / Evaluator.SEED;
  }

  /** A step that visits every sample once, far from the last: a shuffle that needs no memory. */
  private long stride() {
    Random random = new Random(31L * config.seed() + epochsDone);
    long stride = (long) (trainingSize * (0.618 + 0.001 * random.nextDouble()));
    while (!BigInteger.valueOf(stride)
        .gcd(BigInteger.valueOf(trainingSize))
        .equals(BigInteger.ONE)) {
      stride++;
    }
    return stride;
  }

  private String describe() {
    return (config.start() instanceof PatternNetwork ? "patterns, " : "")
        + "%s samples, network %s, width %s, %s epochs, rate %s, seed %s"
            .formatted(
                samples.size(),
                NetworkFile.fingerprint(config.start()),
                config.width(),
                config.epochs(),
                config.rate(),
                config.seed());
  }
}
