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
import java.util.stream.Stream;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** Opens SQLite connections, each with the least power that its job needs. */
final class Connections {
  private static final int BUSY_MILLIS = 600_000;
  private static final List<String> LOGS = List.of("-wal", "-journal");

  private Connections() {}

  static Connection toWrite(Path file) throws SQLException {
    return open(file, new SQLiteConfig(), "");
  }

  /** Opens a database so that its folder is the same afterwards, also if that is read-only. */
  static Connection toRead(Path file) throws SQLException, IOException {
    try {
      return inPlace(file);
    } catch (SQLException e) {
      if (Files.isWritable(file) && Files.isWritable(file.toAbsolutePath().getParent())) {
        throw e;
      }
      // What a kill left, and any database that is set to a write-ahead log, needs room to write.
      return inPlace(privateCopy(file));
    }
  }

  private static Connection inPlace(Path file) throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    // On closing, a connection that may write would move a killed run's log into the database.
    // Where
    // there is no log, only such a connection removes the empty one that reading makes.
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

  private static Path privateCopy(Path file) throws IOException {
    Path folder = Files.createTempDirectory("awale-read-");
    Path copy = folder.resolve(file.getFileName());
    Stream.of(folder, copy, beside(copy, "-wal"), beside(copy, "-shm"), beside(copy, "-journal"))
        .forEach(path -> path.toFile().deleteOnExit());
    for (String suffix : Stream.concat(Stream.of(""), LOGS.stream()).toList()) {
      if (Files.exists(beside(file, suffix))) {
        // As a stream, so that the copy does not inherit read-only permissions.
        try (InputStream in = Files.newInputStream(beside(file, suffix))) {
          Files.copy(in, beside(copy, suffix));
        }
      }
    }
    return copy;
  }

  private static Path beside(Path file, String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }
}
