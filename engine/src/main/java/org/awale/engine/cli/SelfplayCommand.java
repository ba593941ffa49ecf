package org.awale.engine.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.engine.board.RuleSet;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;
import org.awale.engine.io.Destination;
import org.awale.engine.search.Settings;
import org.awale.engine.training.RefusedFileException;
import org.awale.engine.training.SampleFile;
import org.awale.engine.training.SelfPlay;
import org.awale.engine.training.Trainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes the samples that {@link TrainCommand} fits. */
@Command(
    name = "selfplay",
    description = "Plays games against itself, for `train`. The same command resumes.")
final class SelfplayCommand implements Callable<Integer> {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description = "The samples, or - for stdout.")
  private Path out;

  @Option(names = "--games", paramLabel = "N", description = "The games that the file is to hold.")
  private int games = 100_000;

  @Option(names = "--depth", paramLabel = "N", description = "The search for each move.")
  private int depth = 8;

  @Option(names = "--seed", paramLabel = "N", description = "Another seed gives other games.")
  private int seed = 1;

  @Option(
      names = "--explore",
      paramLabel = "PERCENT",
      description = "Draw this share of the moves by how good they look, and not 8%% at random.")
  private int exploration;

  @Option(names = "--threads", paramLabel = "N", description = "The games played at once.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--blank", description = "Play with no network, for a first generation.")
  private boolean blank;

  @Option(names = "--rules", paramLabel = "RULES", description = "${COMPLETION-CANDIDATES}.")
  private RuleSet rules = RuleSet.AWALE;

  @Mixin private SearchOptions search = new SearchOptions();

  @Override
  public Integer call() throws IOException {
    UsageException.requireRange("--games", games, 1, 1_000_000_000);
    UsageException.requireRange("--depth", depth, 1, 40);
    UsageException.requireRange("--explore", exploration, 0, 100);
    UsageException.requireRange("--threads", threads, 1, 1024);
    UsageException.requireNoFolder("--out", out);
    Stdout.reserveFor(out);
    Settings settings = search.settings(rules.rules());
    if (blank && settings.network() != null) {
      throw new UsageException("--blank plays with no network; leave out --network");
    }
    int stored;
    try {
      stored = play(selfPlay(settings));
    } catch (RefusedFileException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
    System.out.println(
        Destination.isStream(out)
            ? stored + " games written"
            : out + " holds " + stored + " games");
    return 0;
  }

  private SelfPlay selfPlay(Settings settings) throws IOException {
    Network named = blank ? Trainer.blank() : settings.network();
    if (named != null) {
      return playedBy(named, settings);
    }
    // That network was the default once, and the same command must resume what it began.
    SelfPlay earlier = playedBy(NetworkFile.ofLevels(), settings);
    return SampleFile.wasBegunWith(out, earlier.describe())
        ? earlier
        : playedBy(NetworkFile.builtIn(), settings);
  }

  private SelfPlay playedBy(Network network, Settings settings) {
    return new SelfPlay(network, rules, settings.tablebase(), depth, seed, exploration);
  }

  private int play(SelfPlay selfPlay) throws IOException {
    try (SampleFile file = SampleFile.resume(out, selfPlay.describe(), Main::say);
        ProgressMeter meter = new ProgressMeter("selfplay", Math.max(1, games - file.games()))) {
      selfPlay.fill(file, games, threads, meter::step);
      return file.games();
    }
  }
}
