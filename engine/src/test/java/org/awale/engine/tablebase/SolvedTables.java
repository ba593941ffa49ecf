package org.awale.engine.tablebase;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.engine.board.RuleSet;

/** The tables that the build has solved for the jar, which spare a test seconds of solving. */
public final class SolvedTables {
  private static final Path FOLDER =
      Path.of(System.getProperty("awale.root"), "engine/target/tables");

  private SolvedTables() {}

  public static void copyTo(Path folder, RuleSet rules, int maxSeeds) throws IOException {
    for (int seeds = 0; seeds <= maxSeeds; seeds++) {
      Files.copy(
          new LayerFile(FOLDER, rules, seeds).path(), new LayerFile(folder, rules, seeds).path());
    }
  }
}
