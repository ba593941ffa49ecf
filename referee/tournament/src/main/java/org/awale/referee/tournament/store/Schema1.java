package org.awale.referee.tournament.store;

import java.util.List;
import java.util.Map;
import org.awale.referee.tournament.model.Version;

/**
 * The database of release 1.0.0, in which an entry is its name and has one version. One set of
 * queries turns its tables into today's: a reader uses them as views, and the migration stores
 * them.
 */
public final class Schema1 {
  public static final int VERSION = 1;

  private static final List<String> OLD_TABLES = List.of("entries", "games", "replaced_games");

  /** Each of today's tables, as a query of the old ones under the names {@code old_…}. */
  private static final Map<String, String> TABLES =
      Map.of(
          "entries",
          """
          SELECT place, name AS id, name AS entered_as,
            CASE WHEN rung THEN 'rung'
              WHEN json_extract(fingerprint, '$.submission') NOT NULL THEN 'submission'
              WHEN json_extract(fingerprint, '$.builtin') NOT NULL THEN 'builtin'
              WHEN json_extract(fingerprint, '$.kind') NOT NULL THEN 'remote'
              ELSE 'command' END AS kind,
            place = (SELECT min(place) FROM old_entries)
              AND (SELECT value FROM settings WHERE key = 'format') = 'gauntlet' AS candidate,
            name
          FROM old_entries""",
          "versions",
          "SELECT name AS entry, 1 AS number, time_control, fingerprint FROM old_entries",
          "pairings",
          """
          SELECT 0 AS stage, 0 AS board, '' AS first, '' AS second, 0 AS first_round, 0 AS last_round,
            '' AS ruling WHERE false""",
          "rulings",
          "SELECT '' AS id, 0 AS time_ms, '' AS kind, '' AS decision, '' AS reason WHERE false",
          "played_games",
          games("old_games", 1, "''")
              + " UNION ALL "
              + games("old_replaced_games", Version.UNKNOWN.number(), "'' || seq"),
          "game_status",
          "SELECT seq, 'replaced' AS status, NULL AS awarded FROM old_replaced_games");

  private Schema1() {}

  /** Shows this connection today's tables, and writes nothing to the file. */
  static void addViews(Database database) {
    OLD_TABLES.forEach(
        table ->
            database.execute("CREATE TEMP VIEW old_" + table + " AS SELECT * FROM main." + table));
    TABLES.forEach(
        (table, query) -> database.execute("CREATE TEMP VIEW " + table + " AS " + query));
  }

  static void dropViews(Database database) {
    TABLES.keySet().forEach(table -> database.execute("DROP VIEW IF EXISTS temp." + table));
  }

  /** Brings the database to version 2, within the caller's transaction. */
  static void migrate(Database database) {
    // Otherwise a view that a user has made would follow the renamed table, and be left dangling.
    database.execute("PRAGMA legacy_alter_table = ON");
    OLD_TABLES.forEach(
        table -> database.execute("ALTER TABLE " + table + " RENAME TO old_" + table));
    Schema.createFacts(database);
    TABLES.forEach((table, query) -> database.execute("INSERT INTO " + table + " " + query));
    OLD_TABLES.forEach(table -> database.execute("DROP TABLE old_" + table));
  }

  private static String games(String table, int version, String replay) {
    return "SELECT *, "
        + GameRows.CHECKSUM_WITHOUT_DETAILS
        + " AS checksum FROM (SELECT seq, id, round, south, north, "
        + version
        + " AS south_version, "
        + version
        + " AS north_version, "
        + replay
        + " AS replay, '' AS south_id_name, '' AS north_id_name, "
        + Schema.PLAY_COLUMNS
        + ", '' AS option_warnings FROM "
        + table
        + ")";
  }
}
