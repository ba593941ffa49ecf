package org.awale.referee.tournament.testing;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.arbiter.text.Hashes;

/** A results folder's database as files, and as another program sees it. */
public final class StoredFolders {
  private static final String FILES = "tournament.db*";

  private StoredFolders() {}

  /** Copies the database of a fixture, with its logs, into a folder. */
  public static void copy(String fixture, Path folder) throws IOException {
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Path.of("../fixtures", fixture), FILES)) {
      for (Path file : files) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
  }

  /** Returns the hash of the database and of each of its logs, by their names. */
  public static Map<String, String> hashes(Path folder) throws IOException {
    Map<String, String> hashes = new TreeMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, FILES)) {
      for (Path file : files) {
        hashes.put(file.getFileName().toString(), Hashes.ofFile(file));
      }
    }
    return hashes;
  }

  /** Runs a statement, and returns the first value of its answer, or "". */
  public static String sql(Path folder, String sql) throws SQLException {
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("tournament.db"));
        Statement statement = database.createStatement()) {
      if (!statement.execute(sql)) {
        return "";
      }
      try (ResultSet rows = statement.getResultSet()) {
        return rows.next() ? rows.getString(1) : "";
      }
    }
  }
}
