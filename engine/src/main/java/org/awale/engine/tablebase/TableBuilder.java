package org.awale.engine.tablebase;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.awale.engine.board.RuleSet;

/** Fills a folder with a file for each number of seeds, and keeps those that it has already. */
public final class TableBuilder {
  private final Path folder;
  private final RuleSet rules;
  private final int maxSeeds;

  public TableBuilder(Path folder, RuleSet rules, int maxSeeds) {
    this.folder = folder;
    this.rules = rules;
    this.maxSeeds = maxSeeds;
  }

  /** The progress that {@link #build} will report in all. */
  public long steps() {
    return LayerSolver.STEPS_PER_BOARD * missing().mapToLong(Ranking::boards).sum();
  }

  public long diskBytes() {
    return missing().mapToLong(seeds -> Layer.bytes(seeds, LayerFile.VERSION)).sum();
  }

  public long heapBytes() {
    return LayerSolver.WORKING_BYTES_PER_BOARD
        * missing().mapToLong(Ranking::boards).max().orElse(0);
  }

  /** Builds what is missing. Any of the threads may report progress. */
  public Tablebase build(int threads, LongConsumer progress) throws IOException {
    Files.createDirectories(folder);
    Tablebase table = Tablebase.none();
    try (Workers workers = new Workers(threads)) {
      for (int seeds = 0; seeds <= maxSeeds; seeds++) {
        LayerFile file = new LayerFile(folder, rules, seeds);
        if (!file.exists()) {
          file.write(solveNext(table, workers, progress), table.version());
        }
        table = table.with(file.open());
      }
    }
    return table;
  }

  private SolvedLayer solveNext(Tablebase table, Workers workers, LongConsumer progress) {
    int seeds = table.maxSeeds() + 1;
    if (seeds > rules.fewSeeds() && Layer.scoresCycles(seeds, table.version())) {
      SolvedLayer solved = new CycleLayerSolver(table);
      progress.accept(LayerSolver.STEPS_PER_BOARD * Ranking.boards(seeds));
      return solved;
    }
    LayerSolver solver = new LayerSolver(table, rules);
    solver.solve(workers, progress);
    return solver;
  }

  private IntStream missing() {
    return IntStream.rangeClosed(0, maxSeeds)
        .filter(seeds -> !new LayerFile(folder, rules, seeds).exists());
  }
}
