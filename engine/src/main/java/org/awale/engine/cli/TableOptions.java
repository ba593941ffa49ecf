package org.awale.engine.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.awale.engine.tablebase.TableCache;
import org.awale.engine.tablebase.TablebaseSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names larger endgame tables than the built-in ones. */
final class TableOptions {
  @Option(
      names = "--tablebase-path",
      paramLabel = "DIR",
      description = "A folder that the tablebase command has filled.")
  private @Nullable Path folder;

  /** The tables that are named, or else those in the cache, or else the built-in ones. */
  TablebaseSet openOrFind() throws IOException {
    return folder == null ? new TablebaseSet(TableCache.folder()) : open();
  }

  /** For a tool whose result must follow from its options alone. */
  TablebaseSet open() throws IOException {
    return folder == null ? new TablebaseSet() : TablebaseSet.open(folder);
  }
}
