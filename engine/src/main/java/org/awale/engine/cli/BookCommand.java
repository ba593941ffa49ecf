package org.awale.engine.cli;

import java.util.ArrayList;
import java.util.List;
import org.awale.engine.board.RuleSet;
import org.awale.engine.book.Book;
import org.awale.engine.search.Settings;
import org.awale.engine.training.BookBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints an opening book. */
@Command(name = "book", description = "Prints an opening book, built by our own search.")
final class BookCommand implements Runnable {
  @Option(names = "--positions", paramLabel = "N", description = "The positions to cover.")
  private int positions = 200;

  @Option(names = "--nodes", paramLabel = "N", description = "The search for each.")
  private long nodes = 5_000_000;

  @Option(names = "--hash", paramLabel = "MB", description = "The table that the searches share.")
  private int hash = 256;

  @Option(names = "--rules", paramLabel = "RULES", description = "${COMPLETION-CANDIDATES}.")
  private RuleSet rules = RuleSet.AWALE;

  @Mixin private SearchOptions search = new SearchOptions();

  private final List<String> printed = new ArrayList<>();

  @Override
  public void run() {
    long room = Math.min(Settings.MAX_HASH_MEGABYTES, Runtime.getRuntime().maxMemory() >> 21);
    UsageException.requireRange("--positions", positions, 1, 1_000_000);
    UsageException.requireRange("--nodes", nodes, 1, Long.MAX_VALUE);
    UsageException.requireRange("--hash", hash, 1, room);
    Settings settings = search.settings(rules.rules()).hashMegabytes(hash);
    print(Book.HEADER);
    print(
        "# awale engine book --positions %s --nodes %s --hash %s --rules %s"
            .formatted(positions, nodes, hash, settings.rules()));
    try (ProgressMeter meter = new ProgressMeter("book", positions)) {
      new BookBuilder(settings, nodes)
          .build(
              positions,
              entry -> {
                print(entry.toString());
                meter.step(1);
              });
    }
    print(Book.footer(printed));
  }

  private void print(String line) {
    System.out.println(line);
    printed.add(line);
    // The rest of the search could take hours.
    if (System.out.checkError()) {
      throw new Stdout.LostException();
    }
  }
}
