package org.awale.engine.cli;

import java.io.IOException;
import org.awale.engine.tablebase.TablebaseSet;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The table options of a command that also looks in the user's cache. */
final class CachedTableOptions {
  @Option(names = Main.NO_CACHED_TABLES, description = "Ignore what `tablebase --cache` has built.")
  private boolean ignoreCache;

  @Mixin private TableOptions tables = new TableOptions();

  TablebaseSet open() throws IOException {
    return ignoreCache ? tables.open() : tables.openOrFind();
  }
}
