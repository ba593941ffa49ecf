package org.awale.engine.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;
import org.awale.engine.eval.PatternNetwork;
import org.awale.engine.io.Destination;
import org.awale.engine.training.RefusedFileException;
import org.awale.engine.training.SampleFile;
import org.awale.engine.training.Samples;
import org.awale.engine.training.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits a network. */
@Command(
    name = "train",
    description = "Fits a network to games from `selfplay`. The same command resumes.")
final class TrainCommand implements Callable<Integer> {
  private static final int DEFAULT_PAIRS_WIDTH = 256;
  private static final int DEFAULT_PATTERNS_WIDTH = 64;

  @Parameters(
      paramLabel = "SAMPLES",
      arity = "1..*",
      description = "Files from `selfplay`. The last games are held out, to measure the error.")
  private List<Path> files;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description = "The network, or - for stdout.")
  private Path out;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "A network to start from, or builtin:awale or builtin:levels.")
  private @Nullable String from;

  @Option(
      names = "--patterns",
      description = "Begin a network of the stronger design, which the engine ships.")
  private boolean patterns;

  @Option(
      names = "--width",
      paramLabel = "N",
      description =
          "The neurons, a multiple of 32. By default those of --from, or else 256, or 64 with --patterns.")
  private @Nullable Integer width;

  @Option(names = "--epochs", paramLabel = "N", description = "The passes over the samples.")
  private int epochs = 3;

  @Option(names = "--rate", paramLabel = "X", description = "The peak learning rate.")
  private float rate = 0.002f;

  @Option(names = "--seed", paramLabel = "N", description = "Sets first weights and sample order.")
  private int seed = 1;

  @Override
  public Integer call() throws IOException {
    Trainer.Config config = config();
    Stdout.reserveFor(out);
    // A pipe or a device has no folder to speak of, so the current one takes its checkpoint.
    Path checkpoint = Path.of((Destination.isStream(out) ? "train" : out) + ".checkpoint");
    try {
      Samples samples = SampleFile.read(files, Main::say);
      if (samples.size() < Trainer.MIN_SAMPLES) {
        throw new UsageException(samples.size() + " samples are too few; play more games");
      }
      NetworkFile.write(fit(new Trainer(samples, config, checkpoint)), out);
    } catch (RefusedFileException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
    Files.delete(checkpoint);
    return 0;
  }

  private Trainer.Config config() throws IOException {
    Network blank = patterns ? Trainer.blankPatterns() : Trainer.blank();
    Network start = from == null ? blank : SearchOptions.read(from);
    if (patterns && !(start instanceof PatternNetwork)) {
      throw new UsageException(from + " is a network of pairs; leave out --patterns or --from");
    }
    int usualWidth = patterns ? DEFAULT_PATTERNS_WIDTH : DEFAULT_PAIRS_WIDTH;
    int neurons = width != null ? width : from == null ? usualWidth : start.width();
    UsageException.requireRange(
        "--width", neurons, Math.max(Network.LANES, start.width()), NetworkFile.MAX_WIDTH);
    UsageException.requireRange("--epochs", epochs, 1, 10_000);
    UsageException.requireNoFolder("--out", out);
    if (neurons % Network.LANES != 0) {
      throw new UsageException("--width must be a multiple of 32, not " + neurons);
    }
    if (!(rate > 0 && rate <= 1)) {
      throw new UsageException("--rate must be above 0 and at most 1, not " + rate);
    }
    for (Path file : files) {
      if (Files.exists(out) && Files.isSameFile(file, out)) {
        throw new UsageException("--out would overwrite the samples in " + file + "; name another");
      }
    }
    return new Trainer.Config(start, neurons, epochs, rate, seed);
  }

  private Network fit(Trainer trainer) throws IOException {
    while (trainer.epochsDone() < epochs) {
      String epoch = "epoch " + (trainer.epochsDone() + 1) + " of " + epochs;
      try (ProgressMeter meter = new ProgressMeter(epoch, trainer.trainingSize())) {
        trainer.runEpoch(meter::step);
      }
      double error = trainer.error(trainer.network());
      System.out.printf(Locale.ROOT, "%s: mean error %.4f seeds%n", epoch, error);
    }
    return trainer.network();
  }
}
