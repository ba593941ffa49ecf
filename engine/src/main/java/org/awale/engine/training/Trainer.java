package org.awale.engine.training;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.LongConsumer;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Features;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;

/** Fits a network to samples. The same samples and configuration give the same network. */
public final class Trainer {
  public static final int MIN_SAMPLES = 100;

  private static final int BATCH = 16_384;
  private static final int MAX_HELD_OUT = 200_000;
  private static final int WARM_UP_BATCHES = 30;

  /**
   * The delta of Huber's loss, in seeds. Larger errors come from tactics that the network cannot
   * learn, so their gradient is capped.
   */
  private static final float HUBER_DELTA = 1.5f;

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
    adam = new Adam(config.width());
    checkpoint = new Checkpoint(checkpointFile, describe(), model.weights, adam);
    epochsDone = checkpoint.restore(config.epochs(), (trainingSize + BATCH - 1) / BATCH);
  }

  /** The network that knows nothing: with it, the search counts only captured seeds. */
  public static Network blank() {
    return new Network(new short[Features.COUNT][0]);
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
      learn(batch, config.rate() * warmUp * (1 - seen / (float) total));
      progress.accept(batch.size());
    }
    checkpoint.save(++epochsDone);
  }

  public Network network() {
    return model.quantize();
  }

  /** A network's mean absolute error on the held-out samples, in seeds. */
  public double error(Network network) {
    long sum = 0;
    for (int i = trainingSize; i < samples.size(); i++) {
      sum += Math.abs(network.evaluate(samples.own(i), samples.opp(i)) - samples.target(i));
    }
    return (double) sum / (samples.size() - trainingSize) / Evaluator.SEED;
  }

  private void learn(Samples batch, float rate) {
    for (int phase = 0; phase < Features.PHASES; phase++) {
      learnPhase(batch, phase);
      model.flush(adam.gradients);
    }
    adam.step(model.weights, rate);
  }

  // One phase at a time keeps the rows in use few enough for the processor's cache.
  private void learnPhase(Samples batch, int phase) {
    for (int i = 0; i < batch.size(); i++) {
      if (Features.phase(batch.own(i), batch.opp(i)) != phase) {
        continue;
      }
      float target = (float) batch.target(i) / Evaluator.SEED;
      float error = model.predict(batch.own(i), batch.opp(i)) - target;
      model.addGradient(Math.max(-HUBER_DELTA, Math.min(HUBER_DELTA, error)));
    }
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
    return "%s samples, network %s, width %s, %s epochs, rate %s, seed %s"
        .formatted(
            samples.size(),
            NetworkFile.fingerprint(config.start()),
            config.width(),
            config.epochs(),
            config.rate(),
            config.seed());
  }
}
