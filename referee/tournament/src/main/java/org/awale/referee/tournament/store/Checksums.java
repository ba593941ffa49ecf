package org.awale.referee.tournament.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.sqlite.Function;

/**
 * Tells damage from data, since SQLite does not look into values. A row's checksum is the CRC-32 of
 * its values as text. The table {@code checksums} has their sum for each table, which also shows a
 * row that is lost. A game keeps its own too, so that it can be read without the others.
 */
final class Checksums {
  static final String GAMES = "played_games";
  static final String STATUSES = "game_status";
  static final String SETTINGS = "settings";
  static final String PAIRINGS = "pairings";

  /** Every table but that of the games. */
  private static final List<String> FACTS =
      List.of(
          SETTINGS,
          "rounds",
          "entries",
          "versions",
          PAIRINGS,
          "rulings",
          STATUSES,
          Attachment.TABLE);

  private Checksums() {}

  /** Gives a connection the SQL function {@code crc32}. No stored view or table depends on it. */
  static void register(Connection connection) throws SQLException {
    Function.create(
        connection,
        "crc32",
        new Function() {
          @Override
          protected void xFunc() throws SQLException {
            CRC32 checksum = new CRC32();
            byte[] bytes = value_blob(0);
            if (bytes != null) {
              checksum.update(bytes);
            }
            result(checksum.getValue());
          }
        },
        1,
        Function.FLAG_DETERMINISTIC);
  }

  /** Returns the SQL for the checksum of a row with these columns. */
  static String of(String columns) {
    return "crc32(concat_ws(char(31), " + columns + "))";
  }

  /** Notes what every table holds now, in the transaction that changed them. */
  static void updateAll(Database database) {
    FACTS.forEach(table -> update(database, table));
    update(database, GAMES);
  }

  static void update(Database database, String table) {
    database.execute(
        "INSERT OR REPLACE INTO checksums VALUES (?, ?)", table, sum(database, table, "true"));
  }

  /**
   * Makes a change to the rows that a condition chooses, and notes it without reading the others.
   */
  static void changeRows(
      Database database, String table, Runnable change, String condition, Object... values) {
    long before = sum(database, table, condition, values);
    change.run();
    database.execute(
        "UPDATE checksums SET total = total + ? WHERE name = ?",
        sum(database, table, condition, values) - before,
        table);
  }

  static void verifyFacts(Database database) {
    FACTS.forEach(table -> verify(database, table));
  }

  static void verify(Database database, String table) {
    verify(database, table, sum(database, table, "true"));
  }

  /** Holds the sum of the checksums of the rows that were read against the table's. */
  static void verify(Database database, String table, long sum) {
    if (database.number("SELECT count(*) FROM checksums WHERE name = ? AND total = ?", table, sum)
        != 1) {
      throw database.damaged("the table " + table + " is not as it was stored");
    }
  }

  private static long sum(Database database, String table, String condition, Object... values) {
    String checksum = table.equals(GAMES) ? "checksum" : of(columns(database, table));
    return database.number(
        "SELECT sum(" + checksum + ") FROM " + table + " WHERE " + condition, values);
  }

  private static String columns(Database database, String table) {
    List<String> names =
        database.list("SELECT name FROM pragma_table_info(?)", row -> row.getString(1), table);
    if (names.isEmpty()) {
      throw database.damaged("the table " + table + " is missing");
    }
    return names.stream().map(Database::quoted).collect(Collectors.joining(", "));
  }
}
