package org.awale.engine.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.awale.engine.board.Rules;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.Tablebase;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the tools that run our search. */
final class SearchOptions {

  @Option(
      names = "--network",
      paramLabel = "FILE",
      description = "A network from `train`, or builtin:levels, in place of the built-in one.")
  private @Nullable String network;

  @Mixin private TableOptions tables = new TableOptions();

  Settings settings(Rules rules) {
    Settings settings = new Settings().rules(rules).ownBook(false);
    return settings.network(network == null ? null : read(network)).tablebase(table(rules));
  }

  private Tablebase table(Rules rules) {
    try {
      return tables.open().forRules(rules, Main::say);
    } catch (IOException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }

  static Network read(String name) {
    try {
      return switch (name) {
        case "builtin:awale" -> NetworkFile.builtIn();
        case "builtin:levels" -> NetworkFile.ofLevels();
        default -> NetworkFile.read(Path.of(name));
      };
    } catch (IOException | InvalidPathException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }
}
