package org.awale.referee.league.store;

import java.util.Map;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.DatabaseFormat;
import org.awale.referee.tournament.store.Schema;

/** The tables of {@code league.db}. A change here needs a new version and a migration. */
final class LeagueSchema {
  static final String FILE_NAME = "league.db";

  /** The key of the setting that holds the published grades, or "" after they were taken back. */
  static final String PUBLICATION = "publication";

  static final String NO_LEAGUE = "is no league's database. Use another folder.";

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
      CREATE TABLE reports (player INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE reviews (player INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE challenges (json TEXT NOT NULL);
      CREATE TABLE actions (time_ms INTEGER NOT NULL, text TEXT NOT NULL, deadline TEXT);
      CREATE TABLE stderr (entry TEXT NOT NULL, seq INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (entry, seq));
      CREATE TABLE sides (entry TEXT NOT NULL, seq INTEGER NOT NULL, version INTEGER NOT NULL, opponent TEXT NOT NULL,
        half_points INTEGER NOT NULL, forfeit TEXT NOT NULL, has_forfeit INTEGER NOT NULL,
        PRIMARY KEY (entry, seq)) WITHOUT ROWID;
      CREATE INDEX sides_that_forfeit ON sides (seq, forfeit) WHERE forfeit <> '';
      CREATE TABLE meetings (player INTEGER NOT NULL, opponent INTEGER NOT NULL, wins INTEGER NOT NULL,
        draws INTEGER NOT NULL, losses INTEGER NOT NULL, both_forfeited INTEGER NOT NULL,
        PRIMARY KEY (player, opponent)) WITHOUT ROWID;
      CREATE TABLE totals (player INTEGER PRIMARY KEY, json TEXT NOT NULL)""";

  static final DatabaseFormat FORMAT =
      new DatabaseFormat(
          0x41574C47, // "AWLG"
          NO_LEAGUE,
          /* newest= */ 7,
          LeagueSchema::create,
          Map.of(
              3,
              LeagueMigrations::toVersion3,
              4,
              LeagueMigrations::toVersion4,
              6,
              LeagueMigrations::toVersion6,
              7,
              LeagueMigrations::toVersion7));

  private LeagueSchema() {}

  private static void create(Database database) {
    database.executeScript(Schema.GAMES + ";" + TABLES);
    Schema.addSearchDetails(database);
    LeagueMigrations.toVersion6(database);
    LeagueMigrations.toVersion7(database);
  }
}
