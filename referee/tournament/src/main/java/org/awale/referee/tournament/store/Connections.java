package org.awale.referee.tournament.store;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;
import org.sqlite.core.DB;

/** Opens SQLite connections, each with the least power that its job needs. */
final class Connections {
  private static final int BUSY_MILLIS = 600_000;
  private static final int ALL_PAGES = -1;

  private Connections() {}

  static Connection toWrite(Path file) throws SQLException {
    return open(file, new SQLiteConfig(), "");
  }

  /** Opens a database so that its folder is the same afterwards, also if that is read-only. */
  static Connection toRead(Path file, PrivateFolder scratch) throws SQLException, IOException {
    try {
      return inPlace(file);
    } catch (SQLException e) {
      if (Files.isWritable(file) && Files.isWritable(file.toAbsolutePath().getParent())) {
        throw e;
      }
      // What a kill left, and any database that is set to a write-ahead log, needs room to write.
      return inPlace(copyWithLogs(file, scratch));
    }
  }

  /**
   * Copies what a connection sees, page by page, and opens the copy to be changed and discarded.
   */
  static Connection toCopyOf(Connection original, PrivateFolder scratch)
      throws SQLException, IOException {
    Path copy = scratch.create();
    int result =
        original
            .unwrap(SQLiteConnection.class)
            .getDatabase()
            .backup("main", copy.toString(), null, 0, 0, ALL_PAGES);
    if (result != SQLiteErrorCode.SQLITE_OK.code) {
      throw DB.newSQLException(result, "in a copy");
    }
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.OFF);
    config.setSynchronous(SQLiteConfig.SynchronousMode.OFF);
    Connection connection = open(copy, config, "");
    // With no journal, SQLite needs the name no more. So not even a kill leaves the data behind.
    scratch.removeFiles();
    return connection;
  }

  private static Connection inPlace(Path file) throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    // On closing, a connection that may write would move a killed run's log into the database.
    // Where there is no log, only such a connection removes the empty one that reading makes.
    boolean hasLog = Files.exists(beside(file, "-wal"));
    config.setReadOnly(hasLog);
    Connection connection =
        open(file, config, hasLog && Files.exists(beside(file, "-shm")) ? "?readonly_shm=1" : "");
    try (Statement probe = connection.createStatement()) {
      probe.execute("PRAGMA schema_version");
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  private static Connection open(Path file, SQLiteConfig config, String parameters)
      throws SQLException {
    SqliteLibrary.load();
    config.setBusyTimeout(BUSY_MILLIS);
    config.setGetGeneratedKeys(false);
    // As a URI, so that a ? in the path is not taken for the start of options.
    return config.createConnection("jdbc:sqlite:" + withoutHost(file.toUri()) + parameters);
  }

  /**
   * SQLite refuses a URI with a host, as a UNC path has, but takes the host as part of the path.
   */
  static String withoutHost(URI file) {
    String host = file.getRawAuthority();
    return host == null ? file.toString() : "file:////" + host + file.getRawPath();
  }

  /** Copies streams, so that no copy inherits read-only permissions. */
  private static Path copyWithLogs(Path file, PrivateFolder scratch) throws IOException {
    try (InputStream database = Files.newInputStream(file)) {
      Path copy = scratch.create();
      Files.copy(database, copy);
      for (String suffix : List.of("-wal", "-journal")) {
        if (Files.exists(beside(file, suffix))) {
          try (InputStream log = Files.newInputStream(beside(file, suffix))) {
            Files.copy(log, beside(copy, suffix));
          }
        }
      }
      return copy;
    }
  }

  private static Path beside(Path file, String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }
}
