package org.awale.referee.tournament.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.awale.referee.arbiter.process.OpenFiles;
import org.awale.referee.arbiter.text.TempFolders;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.RunFailure;
import org.sqlite.SQLiteJDBCLoader;

/** Loads SQLite's native library, which its driver has to unpack into a folder first. */
final class SqliteLibrary {
  private static final String FOLDER = "org.sqlite.tmpdir";

  private static boolean loaded;

  private SqliteLibrary() {}

  /** Tries each temporary folder in turn, unless the user has named one. */
  static synchronized void load() {
    if (loaded) {
      return;
    }
    requireSpareFiles();
    String chosen = System.getProperty(FOLDER);
    List<String> failures = new ArrayList<>();
    for (String folder : chosen == null ? TempFolders.candidates() : List.of(chosen)) {
      List<Throwable> causes = new ArrayList<>();
      loaded = loadFrom(folder, causes);
      if (loaded) {
        return;
      }
      failures.add("\n  " + folder + ": " + reason(causes.get(0)));
    }
    if (chosen == null) {
      System.clearProperty(FOLDER);
    }
    throw new RunFailure(
        "cannot load SQLite's library from any of these folders:"
            + String.join("", failures)
            + "\nIt needs one that has room and is not mounted noexec. Name one with JDK_JAVA_OPTIONS=-D"
            + FOLDER
            + "=DIR.");
  }

  /** The driver starts {@code uname} as it loads. */
  private static void requireSpareFiles() {
    try {
      OpenFiles.requireSpare();
    } catch (IOException e) {
      throw new RunFailure(
          "cannot load SQLite's library: too few open files are left. Raise the limit (ulimit -n).",
          e);
    }
  }

  private static boolean loadFrom(String folder, List<Throwable> causes) {
    System.setProperty(FOLDER, folder);
    // The driver prints the real cause as a stack trace, and throws one that does not name it.
    Logger log = Logger.getLogger(SQLiteJDBCLoader.class.getName());
    log.setFilter(
        entry -> {
          if (entry.getThrown() != null) {
            causes.add(entry.getThrown());
          }
          return false;
        });
    try {
      SQLiteJDBCLoader.initialize();
      return true;
    } catch (Exception e) {
      causes.add(e);
      return false;
    } finally {
      log.setFilter(null);
    }
  }

  private static String reason(Throwable cause) {
    String text =
        cause instanceof IOException failure
            ? TextFiles.reason(failure)
            : String.valueOf(cause.getMessage());
    // The system's own words come last, after the library's path.
    return text.replaceFirst("(?s).*: ", "");
  }
}
