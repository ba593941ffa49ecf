package org.awale.referee.tournament.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.DiskFull;
import org.awale.referee.tournament.model.RunFailure;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** One connection to a database, whose failures come out as sentences. */
public final class Database implements AutoCloseable {
  public static final String FILE_NAME = "tournament.db";

  private static final String REMEDY = "Restore it from a copy, or use another folder.";

  /** SQLite has no code for a changed schema, version or header, or for JSON gone bad. */
  private static final Pattern SIGNS_OF_DAMAGE =
      Pattern.compile(
          "no such (table|column)|duplicate column|may not be altered|unsupported file format|malformed JSON");

  /** Turns one row of a query into an object. */
  public interface RowMapper<T> {
    T map(ResultSet row) throws SQLException;
  }

  /** Takes one row of a query. */
  public interface RowHandler {
    void take(ResultSet row) throws SQLException;
  }

  /** Damage whose message says what was found. */
  private static final class Damage extends InputException {
    private static final long serialVersionUID = 1L;

    Damage(String message) {
      super(message);
    }
  }

  private interface Opener {
    Connection open(PrivateFolder scratch) throws SQLException, IOException;
  }

  private final Path file;
  private final PrivateFolder scratch = new PrivateFolder();
  private final Connection connection;

  private Database(Path file, Opener opener) {
    this.file = file;
    try {
      connection = opener.open(scratch);
      Checksums.register(connection);
    } catch (SQLException e) {
      scratch.close();
      throw explained(e);
    } catch (IOException e) {
      scratch.close();
      throw scratch.isNeeded()
          ? scratch.noRoom(file, TextFiles.reason(e), e)
          : new RunFailure("cannot read " + file + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  public static Database toWrite(Path file) {
    return new Database(file, scratch -> Connections.toWrite(file));
  }

  static Database toRead(Path file) {
    return new Database(file, scratch -> Connections.toRead(file, scratch));
  }

  /** Returns a copy that is removed when it is closed. Its messages name this database's file. */
  Database privateCopy() {
    return new Database(file, room -> Connections.toCopyOf(connection, room));
  }

  /** Returns the name of a table, view or column as SQL takes it. */
  static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  public Path file() {
    return file;
  }

  public void execute(String sql, @Nullable Object... values) {
    try (PreparedStatement statement = bound(sql, values)) {
      statement.execute();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** Runs statements that are separated by semicolons, and have none inside them. */
  public void executeScript(String sql) {
    Stream.of(sql.split(";", -1)).forEach(this::execute);
  }

  public void query(String sql, RowHandler handler, @Nullable Object... values) {
    try (PreparedStatement statement = bound(sql, values);
        ResultSet rows = statement.executeQuery()) {
      while (rows.next()) {
        handler.take(rows);
      }
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** Runs a statement once for each item, with that item's values. */
  public <T> void executeForEach(
      String sql, List<T> items, Function<T, @Nullable Object[]> values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (T item : items) {
        bind(statement, values.apply(item)).executeUpdate();
      }
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  public <T> List<T> list(String sql, RowMapper<T> mapper, @Nullable Object... values) {
    List<T> items = new ArrayList<>();
    query(sql, row -> items.add(decode(row, mapper)), values);
    return items;
  }

  /** Maps a row. SQLite does not look into values, so one that makes no sense is damage too. */
  public <T> T decode(ResultSet row, RowMapper<T> mapper) throws SQLException {
    try {
      return mapper.map(row);
    } catch (RuntimeException e) {
      throw damaged(e);
    }
  }

  /** Makes an object of several queries, and takes any value that makes no sense for damage. */
  public <T> T decode(Supplier<T> reads) {
    try {
      return reads.get();
    } catch (RunFailure | Damage e) {
      throw e;
    } catch (RuntimeException e) {
      throw damaged(e);
    }
  }

  public long number(String sql, @Nullable Object... values) {
    long[] result = {0};
    query(sql, row -> result[0] = row.getLong(1), values);
    return result[0];
  }

  /** Has SQLite check its pages, and each index against its table. That reads the whole file. */
  void verifyStructure() {
    if (!list("PRAGMA main.integrity_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
      throw damaged("SQLite's integrity check fails");
    }
  }

  public InputException damaged(String finding) {
    return new Damage(file + " is damaged: " + finding + ". " + REMEDY);
  }

  /** Does work that is kept whole or not at all, and that sees no one else's changes meanwhile. */
  public synchronized <T> T transaction(Supplier<T> work) {
    execute("SAVEPOINT work");
    try {
      T result = work.get();
      execute("RELEASE work");
      return result;
    } catch (RuntimeException | Error e) {
      // Later commits would be nested in a savepoint that stayed open, and be lost.
      rollBack();
      throw e;
    }
  }

  /** Does work that has no result in a {@link #transaction}. */
  public void change(Runnable work) {
    transaction(
        () -> {
          work.run();
          return work;
        });
  }

  @Override
  public void close() {
    try (scratch) {
      connection.close();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  private void rollBack() {
    try (Statement statement = connection.createStatement()) {
      statement.execute("ROLLBACK");
    } catch (SQLException e) {
      // After a full disk or an I/O error, SQLite has rolled back by itself.
    }
  }

  private PreparedStatement bound(String sql, @Nullable Object... values) throws SQLException {
    return bind(connection.prepareStatement(sql), values);
  }

  private static PreparedStatement bind(PreparedStatement statement, @Nullable Object[] values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  private InputException damaged(Exception cause) {
    return new InputException(file + " is damaged, or is no database. " + REMEDY, cause);
  }

  private RuntimeException explained(SQLException e) {
    int code = e.getErrorCode();
    if (code == SQLiteErrorCode.SQLITE_NOTADB.code
        || code == SQLiteErrorCode.SQLITE_CORRUPT.code
        || SIGNS_OF_DAMAGE.matcher(String.valueOf(e.getMessage())).find()) {
      return damaged(e);
    }
    if (code == SQLiteErrorCode.SQLITE_FULL.code || code == SQLiteErrorCode.SQLITE_IOERR.code) {
      if (scratch.isNeeded()) {
        return scratch.noRoom(file, "the disk is full or failing", e);
      }
      return new DiskFull(
          "cannot write "
              + file
              + ": the disk is full or failing. The games stored so far are whole. Free some space; the same command resumes.",
          e);
    }
    if (code == SQLiteErrorCode.SQLITE_CANTOPEN.code) {
      return new RunFailure(
          "cannot open "
              + file
              + ". Check its folder's permissions, and the limit of open files (ulimit -n).",
          e);
    }
    return new RunFailure("cannot use " + file + ": " + e.getMessage(), e);
  }
}
