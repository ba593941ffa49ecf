package org.awale.engine.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.awale.engine.board.RuleSet;
import org.awale.engine.tablebase.TableBuilder;
import org.awale.engine.tablebase.TableCache;
import org.awale.engine.tablebase.TableCheck;
import org.awale.engine.tablebase.Tablebase;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Builds and checks endgame tables. */
@Command(
    name = "tablebase",
    description = "Builds endgame tables. Run it again to resume, or to add larger ones.")
final class TablebaseCommand implements Callable<Integer> {
  private static final double GIGABYTE = 1L << 30;

  @Option(names = "--seeds", paramLabel = "N", description = "The most seeds on a board.")
  private int seeds = 18;

  @Option(names = "--rules", paramLabel = "RULES", description = "${COMPLETION-CANDIDATES}.")
  private RuleSet rules = RuleSet.AWALE;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder, for TablebasePath. By default, tables.")
  private @Nullable Path out;

  @Option(
      names = "--cache",
      description = "Build into your cache folder, where the engine finds the tables by itself.")
  private boolean cache;

  @Option(names = "--threads", paramLabel = "N", description = "The threads to work on.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--verify", description = "Then hold every entry against its successors.")
  private boolean verify;

  @Override
  public Integer call() throws IOException {
    UsageException.requireRange(
        "--seeds", seeds, cache ? TableCache.MIN_SEEDS : 0, Tablebase.LARGEST);
    UsageException.requireRange("--threads", threads, 1, 1024);
    if (cache && out != null) {
      throw new UsageException("--cache chooses the folder; leave out --out");
    }
    Path folder = cache ? TableCache.folder() : Objects.requireNonNullElse(out, Path.of("tables"));
    TableBuilder builder = new TableBuilder(folder, rules, seeds);
    requireRoom(builder, folder);
    Tablebase table;
    try (ProgressMeter meter = new ProgressMeter("Solving", builder.steps())) {
      table = builder.build(threads, meter::step);
    }
    System.out.printf(
        Locale.ROOT,
        cache
            ? "The %s tables of up to %d seeds are ready in %s.%nThe engine uses them from its next start.%n"
            : "The %s tables of up to %d seeds are ready. To use them:%nsetoption name TablebasePath value %s%n",
        rules,
        seeds,
        folder.toAbsolutePath());
    if (table.splitsCyclesEvenly()) {
      Main.say(
          "this folder was begun in format 1, and stays so. A build into an empty folder is more exact");
    }
    return verify ? verify(new TableCheck(table, rules)) : 0;
  }

  private void requireRoom(TableBuilder builder, Path folder) throws IOException {
    long heap = Runtime.getRuntime().maxMemory();
    if (builder.heapBytes() > heap) {
      throw new UsageException(
          String.format(
              Locale.ROOT,
              "%d seeds need %.1f GB of memory, and Java may use %.1f GB."
                  + " Choose fewer --seeds, or set JDK_JAVA_OPTIONS=-Xmx%.0fg",
              seeds,
              builder.heapBytes() / GIGABYTE,
              heap / GIGABYTE,
              Math.ceil(1.1 * builder.heapBytes() / GIGABYTE)));
    }
    long disk = Files.getFileStore(Files.createDirectories(folder)).getUsableSpace();
    if (builder.diskBytes() > disk) {
      throw new UsageException(
          String.format(
              Locale.ROOT,
              "%d seeds need %.1f GB of disk, and %s has %.1f GB."
                  + " Choose fewer --seeds, or another --out",
              seeds,
              builder.diskBytes() / GIGABYTE,
              folder,
              disk / GIGABYTE));
    }
  }

  private int verify(TableCheck check) {
    TableCheck.Tally tally;
    try (ProgressMeter meter = new ProgressMeter("Verifying", check.steps())) {
      tally = check.run(threads, meter::step);
    }
    System.out.printf(
        Locale.ROOT,
        "%,d boards, %.1f%% with a proved value; %,d disagree with their successors%n",
        tally.boards(),
        100.0 * tally.proved() / tally.boards(),
        tally.wrong());
    return tally.wrong() == 0 ? 0 : 1;
  }
}
