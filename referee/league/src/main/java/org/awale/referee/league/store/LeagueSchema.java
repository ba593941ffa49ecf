package org.awale.referee.league.store;

import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.Schema;
import org.awale.referee.tournament.store.StoredJson;

/** The tables of {@code league.db}. A change here needs a new version and a migration. */
final class LeagueSchema {
  static final String FILE_NAME = "league.db";

  /**
   * Version 2 gave a review its chances. Version 3 gave each student an id, and each upload the
   * version that it replaced.
   */
  private static final int VERSION = 3;

  private static final int APPLICATION_ID = 0x41574C47; // "AWLG"

  /**
   * {@code sides}, {@code meetings} and {@code totals} follow from the games, and change in the
   * same commit.
   */
  private static final String TABLES =
      """
      CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
      CREATE TABLE entries (place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, json TEXT NOT NULL);
      CREATE TABLE versions (player INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE uploads (player INTEGER PRIMARY KEY, content BLOB NOT NULL);
      CREATE TABLE reports (player INTEGER PRIMARY KEY, text TEXT NOT NULL);
      CREATE TABLE reviews (player INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE challenges (json TEXT NOT NULL);
      CREATE TABLE actions (time_ms INTEGER NOT NULL, text TEXT NOT NULL);
      CREATE TABLE stderr (entry TEXT NOT NULL, seq INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (entry, seq));
      CREATE TABLE sides (entry TEXT NOT NULL, seq INTEGER NOT NULL, version INTEGER NOT NULL, opponent TEXT NOT NULL,
        half_points INTEGER NOT NULL, forfeit TEXT NOT NULL, has_forfeit INTEGER NOT NULL,
        PRIMARY KEY (entry, seq)) WITHOUT ROWID;
      CREATE INDEX sides_that_forfeit ON sides (seq, forfeit) WHERE forfeit <> '';
      CREATE TABLE meetings (player INTEGER NOT NULL, opponent INTEGER NOT NULL, wins INTEGER NOT NULL,
        draws INTEGER NOT NULL, losses INTEGER NOT NULL, both_forfeited INTEGER NOT NULL,
        PRIMARY KEY (player, opponent)) WITHOUT ROWID;
      CREATE TABLE totals (player INTEGER PRIMARY KEY, json TEXT NOT NULL)""";

  private LeagueSchema() {}

  /**
   * Makes the tables in an empty database or migrates an older one, and refuses one that is no
   * league's of this release.
   */
  static void createOrCheck(Database database) {
    if (database.number("SELECT count(*) FROM sqlite_master") == 0) {
      database.change(
          () -> {
            Stream.of((Schema.GAMES + ";" + TABLES).split(";", -1)).forEach(database::execute);
            Schema.addSearchDetails(database);
            database.execute("PRAGMA application_id = " + APPLICATION_ID);
            database.execute("PRAGMA user_version = " + VERSION);
          });
    }
    check(database);
    if (database.number("PRAGMA user_version") < VERSION) {
      database.change(
          () -> {
            for (LeagueEntry entry : entries(database)) {
              database.execute(
                  "UPDATE entries SET json = ? WHERE id = ?", StoredJson.format(entry), entry.id());
            }
            for (LeagueVersion version : versions(database)) {
              database.execute(
                  "UPDATE versions SET json = ? WHERE player = ?",
                  StoredJson.format(version),
                  version.player());
            }
            database.execute("PRAGMA user_version = " + VERSION);
          });
    }
  }

  /** Reads the entries in today's form, also from a database that is not migrated yet. */
  static List<LeagueEntry> entries(Database database) {
    String sql = "SELECT json FROM entries ORDER BY place";
    return isBeforeVersion3(database)
        ? OlderLeagueEntries.withIds(
            database.list(
                sql, row -> StoredJson.parse(row.getString(1), OlderLeagueEntries.Stored.class)))
        : database.list(sql, row -> StoredJson.parse(row.getString(1), LeagueEntry.class));
  }

  /** The same for the versions. */
  static List<LeagueVersion> versions(Database database) {
    String json =
        isBeforeVersion3(database)
            ? "json_insert(json, '$.replaced', NULL, '$.passedOver', json('false'))"
            : "json";
    return database.list(
        "SELECT " + json + " FROM versions ORDER BY player",
        row -> StoredJson.parse(row.getString(1), LeagueVersion.class, "anchor", "replaced"));
  }

  private static boolean isBeforeVersion3(Database database) {
    return database.number("PRAGMA user_version") < 3;
  }

  static void check(Database database) {
    if (database.number("PRAGMA application_id") != APPLICATION_ID) {
      throw new InputException(database.file() + " is no league's database. Use another folder.");
    }
    long version = database.number("PRAGMA user_version");
    if (version < 1 || version > VERSION) {
      throw new InputException(
          database.file()
              + " has schema version "
              + version
              + ", and this release reads up to version "
              + VERSION
              + ". Use a newer release.");
    }
  }
}
