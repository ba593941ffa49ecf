package org.awale.referee.tournament.store;

import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.store.ReviewStore;

/** The tables of {@code tournament.db}. A change here needs a new version and a migration. */
public final class Schema {
  static final int NONE = 0;

  /** It has the tables of version 3. Reviews and settings have since gained keys. */
  public static final int VERSION = 5;

  /** The last version without the columns of {@link #addSearchDetails}. */
  static final int WITHOUT_DETAILS = 2;

  /** What a game's row holds of the game itself, in every version. */
  static final String PLAY_COLUMNS =
      "fen, moves, south_score, north_score, winner, termination, started_ms, host, move_micros, move_scores, move_depths, evidence";

  private static final int APPLICATION_ID = 0x4157414C; // "AWAL"

  private static final String RELEASED_GAME_COLUMNS =
      "seq, id, round, south, north, " + PLAY_COLUMNS;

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

  /** The tables that version 1 had in this form. */
  private static final List<String> SETTINGS =
      List.of(
          "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
          "CREATE TABLE rounds (round INTEGER PRIMARY KEY, fen TEXT NOT NULL, moves TEXT NOT NULL)");

  /**
   * {@code entries.name} and {@code game_status} are no facts. They hold what {@link Contest} makes
   * of the facts, for SQL to use, and change in the same commit as the facts do.
   */
  private static final String FACTS =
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
      %s;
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
        LEFT JOIN game_status ON game_status.seq = game.seq"""
          .formatted(GAMES);

  private Schema() {}

  static void create(Database database) {
    SETTINGS.forEach(database::execute);
    createFacts(database);
    migrate(database, WITHOUT_DETAILS);
  }

  /** Brings a database to today's version, within the caller's transaction. */
  static void migrate(Database database, int version) {
    if (version == Schema1.VERSION) {
      Schema1.migrate(database);
    }
    if (version <= WITHOUT_DETAILS) {
      addSearchDetails(database);
    }
    database.execute("PRAGMA user_version = " + VERSION);
  }

  /** They are null unless recorded. A checksum leaves out nulls, so those of older games hold. */
  public static void addSearchDetails(Database database) {
    database.execute("ALTER TABLE played_games ADD COLUMN move_nodes TEXT");
    database.execute("ALTER TABLE played_games ADD COLUMN move_pvs TEXT");
  }

  /** Makes the tables as version 2 had them. */
  static void createFacts(Database database) {
    Stream.of((FACTS + ";" + ReviewStore.TABLES).split(";", -1)).forEach(database::execute);
    String games = " AS SELECT " + RELEASED_GAME_COLUMNS + " FROM all_games WHERE status ";
    database.execute("CREATE VIEW games" + games + "= 'counts'");
    database.execute("CREATE VIEW replaced_games" + games + "IN ('replaced', 'replayed')");
    database.execute("PRAGMA application_id = " + APPLICATION_ID);
  }

  /** Returns the database's version, or {@link #NONE} if it is empty. Refuses anything else. */
  public static int versionOf(Database database) {
    if (database.number("SELECT count(*) FROM sqlite_master") == 0) {
      // The version is set in the commit that makes the tables.
      if (database.number("PRAGMA application_id") == APPLICATION_ID) {
        throw database.damaged("its tables are missing");
      }
      return NONE;
    }
    if (database.number("PRAGMA application_id") != APPLICATION_ID) {
      throw new InputException(
          database.file() + " is another program's database. Use another folder.");
    }
    long version = database.number("PRAGMA user_version");
    if (version < Schema1.VERSION || version > VERSION) {
      throw new InputException(
          database.file()
              + " has schema version "
              + version
              + ", and this release reads up to version "
              + VERSION
              + ". Use a newer release.");
    }
    return (int) version;
  }
}
