package org.awale.referee.tournament.store;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The table {@code settings}, of texts by key. */
public record Settings(Database database) {
  /** Counts the changes to anything but the games, for readers that follow the database. */
  static final String REVISION = "revision";

  /** The tournament file that was run last, as a path from the results folder. */
  static final String FILE = "file";

  /** The engines of a match that has no file, as JSON. */
  static final String MATCH = "match";

  /** Starts the key of each entry whose replacement a run has begun and not finished. */
  static final String REPLACING = "replacing ";

  Map<String, String> all() {
    Map<String, String> settings = new HashMap<>();
    database.query(
        "SELECT key, value FROM settings", row -> settings.put(row.getString(1), row.getString(2)));
    return settings;
  }

  public Optional<String> get(String key) {
    return database
        .list("SELECT value FROM settings WHERE key = ?", row -> row.getString(1), key)
        .stream()
        .findFirst();
  }

  /** Returns a setting that is JSON, in which only the named members may be null. */
  <T> Optional<T> get(String key, Class<T> type, String... nullable) {
    return database.decode(() -> get(key).map(json -> StoredJson.parse(json, type, nullable)));
  }

  public void put(String key, String value) {
    database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
  }

  void removeStartingWith(String prefix) {
    database.execute("DELETE FROM settings WHERE key GLOB ? || '*'", prefix);
  }

  long revision() {
    return database.decode(() -> get(REVISION).map(Long::parseLong).orElse(0L));
  }

  void countRevision() {
    put(REVISION, String.valueOf(revision() + 1));
  }
}
