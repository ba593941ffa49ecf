package org.awale.referee.tournament.store;

import java.util.List;
import java.util.function.Function;

/**
 * A kind of record that a product keeps with a tournament. The store holds each as JSON under its
 * checksums, in the table {@code attachments}, and does not look into it.
 *
 * @param key tells the records of this kind apart: one with a stored key replaces the stored one
 * @param nullable the names of the members that may be null
 */
public record Attachment<T>(
    String kind, Class<T> type, Function<T, String> key, List<String> nullable) {
  static final String TABLE = "attachments";

  List<T> read(Database database) {
    Checksums.verify(database, TABLE);
    return database.list(
        // The + keeps SQLite from the index, whose damage would hide a row.
        "SELECT json FROM attachments WHERE +kind = ? ORDER BY seq",
        row -> StoredJson.parse(row.getString(1), type, nullable.toArray(String[]::new)),
        kind);
  }

  /** Stores records in the caller's transaction. */
  void write(Database database, List<T> records) {
    for (T record : records) {
      String id = key.apply(record);
      Checksums.changeRows(
          database,
          TABLE,
          () ->
              database.execute(
                  "INSERT OR REPLACE INTO attachments (kind, key, json) VALUES (?, ?, ?)",
                  kind,
                  id,
                  StoredJson.format(record)),
          "kind = ? AND key = ?",
          kind,
          id);
    }
  }
}
