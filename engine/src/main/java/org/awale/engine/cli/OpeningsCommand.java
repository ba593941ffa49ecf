package org.awale.engine.cli;

import java.util.List;
import org.awale.engine.board.Rules;
import org.awale.engine.search.Settings;
import org.awale.engine.training.BalancedOpenings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints an openings file for tournaments. */
@Command(name = "openings", description = "Prints distinct, balanced openings for tournaments.")
final class OpeningsCommand implements Runnable {
  private static final int MAX_PLIES = 9;

  @Option(names = "--count", paramLabel = "N", description = "The openings wanted.")
  private int count = 1000;

  @Option(names = "--plies", paramLabel = "N", description = "The length of each, up to 9.")
  private int plies = 6;

  @Option(
      names = "--margin",
      paramLabel = "N",
      description = "The largest advantage allowed, in hundredths of a seed.")
  private int margin = 60;

  @Option(names = "--nodes", paramLabel = "N", description = "The search that judges each.")
  private long nodes = 100_000;

  @Option(names = "--seed", paramLabel = "N", description = "Chooses among the openings.")
  private int seed = 1;

  @Option(names = "--rules", paramLabel = "RULES", description = RulesOption.DESCRIPTION)
  private Rules rules = Rules.AWALE;

  @Mixin private SearchOptions search = new SearchOptions();

  @Override
  public void run() {
    UsageException.requireRange("--count", count, 1, 1_000_000);
    UsageException.requireRange("--plies", plies, 1, MAX_PLIES);
    UsageException.requireRange("--margin", margin, 0, 4800);
    UsageException.requireRange("--nodes", nodes, 1, Integer.MAX_VALUE);
    Settings settings = search.settings(rules).seed(seed);
    List<String> openings;
    try (ProgressMeter meter = new ProgressMeter("openings", count)) {
      openings =
          new BalancedOpenings(settings, nodes, margin).find(plies, count, () -> meter.step(1));
    }
    if (openings.size() < count) {
      throw new UsageException(
          "only " + openings.size() + " openings are balanced; raise --plies or --margin");
    }
    System.out.println(
        "# awale engine openings --count %s --plies %s --margin %s --nodes %s --seed %s --rules %s"
            .formatted(count, plies, margin, nodes, seed, settings.rules()));
    openings.forEach(System.out::println);
  }
}
