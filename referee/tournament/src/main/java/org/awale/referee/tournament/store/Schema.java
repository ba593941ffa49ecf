package org.awale.referee.tournament.store;

import java.util.Map;
import java.util.stream.Stream;

/** The tables of {@code tournament.db}. A change here needs a new version and a migration. */
public final class Schema {
  /**
   * Versions 4 and 5 added keys to reviews and settings, which the step to 6 fills in. Version 7
   * allows house rules, and more kinds of causes. Version 8 allows adjustments among the rulings.
   */
  static final DatabaseFormat FORMAT =
      new DatabaseFormat(
          0x4157414C, // "AWAL"
          "is another program's database. Use another folder.",
          /* newest= */ 8,
          Schema::create,
          Map.of(
              2,
              Schema2::migrate,
              3,
              Schema::addSearchDetails,
              6,
              Schema6::migrate,
              8,
              Schema8::migrate));

  /** What a game's row holds of the game itself, in every version. */
  static final String PLAY_COLUMNS =
      "fen, moves, south_score, north_score, winner, termination, started_ms, host, move_micros, move_scores, move_depths, evidence";

  /** A league has this table too. */
  public static final String GAMES =
      """
      CREATE TABLE played_games (seq INTEGER PRIMARY KEY, id TEXT NOT NULL, round INTEGER NOT NULL,
        south TEXT NOT NULL, north TEXT NOT NULL, south_version INTEGER NOT NULL,
        north_version INTEGER NOT NULL, replay TEXT NOT NULL, south_id_name TEXT NOT NULL,
        north_id_name TEXT NOT NULL, fen TEXT NOT NULL, moves TEXT NOT NULL, south_score INTEGER NOT NULL,
        north_score INTEGER NOT NULL, winner TEXT NOT NULL, termination TEXT NOT NULL,
        started_ms INTEGER NOT NULL, host TEXT NOT NULL, move_micros TEXT NOT NULL,
        move_scores TEXT NOT NULL, move_depths TEXT NOT NULL, evidence TEXT NOT NULL,
        option_warnings TEXT NOT NULL, checksum INTEGER NOT NULL,
        UNIQUE (round, south, north, south_version, north_version, replay))""";

  /** The tables of version 1 that still have their form. */
  private static final String SETTINGS =
      """
      CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
      CREATE TABLE rounds (round INTEGER PRIMARY KEY, fen TEXT NOT NULL, moves TEXT NOT NULL)""";

  /**
   * The tables and views that came with version 2. {@code entries.name} and {@code game_status} are
   * no facts. They hold what {@link Contest} makes of the facts, for SQL to use, and change in the
   * same commit as the facts do.
   */
  static final String FACTS =
      """
      CREATE TABLE entries (place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, entered_as TEXT NOT NULL,
        kind TEXT NOT NULL, candidate INTEGER NOT NULL, name TEXT NOT NULL);
      CREATE TABLE versions (entry TEXT NOT NULL, number INTEGER NOT NULL, time_control TEXT NOT NULL,
        fingerprint TEXT NOT NULL, PRIMARY KEY (entry, number));
      CREATE TABLE pairings (stage INTEGER NOT NULL, board INTEGER NOT NULL, first TEXT, second TEXT,
        first_round INTEGER NOT NULL, last_round INTEGER NOT NULL, ruling TEXT NOT NULL,
        PRIMARY KEY (stage, board, ruling));
      CREATE TABLE rulings (id TEXT PRIMARY KEY, time_ms INTEGER NOT NULL, kind TEXT NOT NULL,
        decision TEXT NOT NULL, reason TEXT NOT NULL);
      %1$s;
      CREATE INDEX played_games_by_id ON played_games (id);
      CREATE TABLE checksums (name TEXT PRIMARY KEY, total INTEGER NOT NULL) WITHOUT ROWID;
      CREATE TABLE game_status (seq INTEGER PRIMARY KEY, status TEXT NOT NULL, awarded TEXT);
      CREATE VIEW all_games AS SELECT game.seq AS seq, game.id AS id, round, south.name AS south,
          north.name AS north, fen, moves, south_score, north_score, coalesce(awarded, winner) AS winner,
          termination, started_ms, host, move_micros, move_scores, move_depths, evidence,
          coalesce(status, 'counts') AS status, winner AS played_winner, south_version, north_version,
          south_id_name, north_id_name
        FROM played_games AS game
        LEFT JOIN entries AS south ON south.id = game.south
        LEFT JOIN entries AS north ON north.id = game.north
        LEFT JOIN game_status ON game_status.seq = game.seq;
      CREATE VIEW games AS SELECT %2$s FROM all_games WHERE status = 'counts';
      CREATE VIEW replaced_games AS SELECT %2$s FROM all_games WHERE status IN ('replaced', 'replayed')"""
          .formatted(GAMES, "seq, id, round, south, north, " + PLAY_COLUMNS);

  static final String ATTACHMENTS =
      """
      CREATE TABLE attachments (seq INTEGER PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL,
        json TEXT NOT NULL, UNIQUE (kind, key))""";

  private Schema() {}

  /**
   * Adds the columns of version 3, which are null unless recorded. A checksum leaves out nulls, so
   * those of older games hold.
   */
  public static void addSearchDetails(Database database) {
    database.execute("ALTER TABLE played_games ADD COLUMN move_nodes TEXT");
    database.execute("ALTER TABLE played_games ADD COLUMN move_pvs TEXT");
  }

  private static void create(Database database) {
    Stream.of(SETTINGS, FACTS, ATTACHMENTS).forEach(database::executeScript);
    addSearchDetails(database);
  }
}
