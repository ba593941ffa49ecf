package org.awale.referee.tournament.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.Version;

/**
 * The step to version 2. In version 1 an entry is its name and has one version, and nothing has a
 * checksum.
 */
final class Schema2 {
  private static final List<String> OLD_TABLES = List.of("entries", "games", "replaced_games");

  /**
   * Each change that release 1.0.0 makes adds to one of the counts in the revision, which lets a
   * reader follow its run.
   */
  private static final String CONVERSION =
      """
      CREATE TABLE reviews (seq INTEGER PRIMARY KEY, game, side, costly_moves);
      CREATE TABLE source_summaries (entry, version, code_hash, untouched);
      INSERT INTO entries SELECT place, name, name,
          CASE WHEN rung THEN 'rung'
            WHEN json_extract(fingerprint, '$.submission') NOT NULL THEN 'submission'
            WHEN json_extract(fingerprint, '$.builtin') NOT NULL THEN 'builtin'
            WHEN json_extract(fingerprint, '$.kind') NOT NULL THEN 'remote'
            ELSE 'command' END,
          place = (SELECT min(place) FROM old_entries)
            AND (SELECT value FROM settings WHERE key = 'format') = 'gauntlet',
          name
        FROM old_entries;
      INSERT INTO versions SELECT name, 1, time_control, fingerprint FROM old_entries;
      INSERT INTO played_games %s UNION ALL %s;
      INSERT INTO game_status SELECT seq, 'replaced', NULL FROM old_replaced_games;
      INSERT INTO settings SELECT 'rounds', count(*) FROM rounds;
      INSERT INTO settings SELECT 'revision',
        (SELECT count(*) FROM game_status) + (SELECT count(*) FROM entries) + count(*) FROM rounds"""
          .formatted(
              games("old_games", 1, "''"),
              games("old_replaced_games", Version.UNKNOWN.number(), "'' || seq"));

  private static final String GAMES_TO_REPLAY =
      """
      SELECT *, json_array_length(evidence) AS forfeits, upper(evidence ->> '$[0].side') AS loser,
        evidence ->> '$[0].termination' AS fault,
        south IN (SELECT id FROM entries) AND north IN (SELECT id FROM entries)
          AND json_array_length(move_micros) = json_array_length(move_scores)
          AND json_array_length(move_micros) = json_array_length(move_depths) AS consistent
      FROM played_games""";

  private Schema2() {}

  static void migrate(Database database) {
    // Otherwise a view that a user has made would follow the renamed table, and be left dangling.
    database.execute("PRAGMA legacy_alter_table = ON");
    OLD_TABLES.forEach(
        table -> database.execute("ALTER TABLE " + table + " RENAME TO old_" + table));
    database.executeScript(Schema.FACTS);
    database.executeScript(CONVERSION);
    OLD_TABLES.forEach(table -> database.execute("DROP TABLE old_" + table));
    replayGames(database);
    Stream.of(
            "settings",
            "rounds",
            "entries",
            "versions",
            "pairings",
            "rulings",
            "played_games",
            "game_status",
            "reviews",
            "source_summaries")
        .forEach(table -> Checksums.update(database, table));
  }

  private static String games(String table, int version, String replay) {
    return """
        SELECT *, %s FROM (SELECT seq, id, round, south, north, %d AS south_version, %2$d AS north_version,
          %s AS replay, '' AS south_id_name, '' AS north_id_name, %s, '' AS option_warnings FROM %s)"""
        .formatted(GameRows.CHECKSUM_WITHOUT_DETAILS, version, replay, Schema.PLAY_COLUMNS, table);
  }

  /** Before a game gets a checksum, its id, names, moves and result must agree. */
  private static void replayGames(Database database) {
    Rules rules = ManifestRows.rules(new Settings(database).all());
    database.query(
        GAMES_TO_REPLAY,
        row -> {
          GameKey key =
              new GameKey(row.getInt("round"), row.getString("south"), row.getString("north"));
          Outcome stored =
              new Outcome(
                  new Score(row.getInt("south_score"), row.getInt("north_score")),
                  Winner.parse(row.getString("winner")),
                  Termination.parse(row.getString("termination")));
          if (!row.getBoolean("consistent")
              || !key.id().equals(row.getString("id"))
              || !stored.equals(replayed(row, rules))) {
            throw GameScan.damaged(database, row);
          }
        });
  }

  /** Returns the verdict as release 1.0.0 gave it. */
  private static Outcome replayed(ResultSet row, Rules rules) throws SQLException {
    Game end = new Game(rules, Fen.parse(row.getString("fen"))).play(row.getString("moves"));
    int forfeits = row.getInt("forfeits");
    if (forfeits == 0) {
      return new Outcome(
          end.score(), Winner.by(end.score()), Termination.of(end.ending().orElseThrow()));
    }
    Winner winner =
        forfeits > 1 ? Winner.NONE : Winner.of(Side.valueOf(row.getString("loser")).opponent());
    return new Outcome(end.position().stores(), winner, Termination.parse(row.getString("fault")));
  }
}
