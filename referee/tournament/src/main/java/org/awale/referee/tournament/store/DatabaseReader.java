package org.awale.referee.tournament.store;

import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shows a database of any version as one of the newest, and leaves its file as it is. An older one
 * is read from a migrated private copy, which is made anew whenever the file has changed. Any
 * thread may call it.
 */
public final class DatabaseReader implements AutoCloseable {
  private final DatabaseFormat format;
  private final Database original;
  private @Nullable Database copy;
  private long copiedDataVersion;

  public DatabaseReader(Path file, DatabaseFormat format) {
    this.format = format;
    this.original = Database.toRead(file);
  }

  /** Tells whether a writer made the file, and ended before it had made the tables. */
  public synchronized boolean isEmpty() {
    return original.transaction(() -> format.versionOf(original) == DatabaseFormat.EMPTY);
  }

  /** Does reads that all see one instant, as do the calls that they make of this method. */
  public synchronized <T> T read(Function<Database, T> reads) {
    return original.transaction(() -> reads.apply(upToDate()));
  }

  /** Writes the database as of one instant, in the version that it has, to a new file. */
  public synchronized void backUpTo(Path file) {
    original.execute("VACUUM INTO ?", file.toAbsolutePath().toString());
  }

  @Override
  public synchronized void close() {
    try (original) {
      discardCopy();
    }
  }

  private Database upToDate() {
    if (format.versionOf(original) == format.newest()) {
      // A writer may have migrated it since the last read.
      discardCopy();
      return original;
    }
    long dataVersion = original.number("PRAGMA data_version");
    if (copy == null || dataVersion != copiedDataVersion) {
      discardCopy();
      copy = migratedCopy();
      copiedDataVersion = dataVersion;
    }
    return copy;
  }

  private Database migratedCopy() {
    Database made = original.privateCopy();
    try {
      // No reader needs a view or a trigger, and a user's own may be in a step's way.
      made.list(
              "SELECT type, name FROM sqlite_master WHERE type IN ('view', 'trigger')",
              row -> "DROP " + row.getString(1) + " IF EXISTS " + Database.quoted(row.getString(2)))
          .forEach(made::execute);
      format.bringUpToDate(made);
      return made;
    } catch (RuntimeException e) {
      made.close();
      throw e;
    }
  }

  private void discardCopy() {
    if (copy != null) {
      copy.close();
      copy = null;
    }
  }
}
