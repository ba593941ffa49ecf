package org.awale.referee.tournament.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.tournament.model.RunConfinement;

/**
 * The step to version 6. Evidence becomes causes, what the classroom kept in tables of its own
 * becomes attachments, and whatever an earlier version could leave out is filled in.
 */
public final class Schema6 {
  private static final List<String> OLD_TABLES = List.of("reviews", "source_summaries");

  /** The score that was worth 73% of a point before a review stored its chances. */
  private static final double SCORE_SCALE = 400;

  private static final String CONVERSION =
      """
      INSERT INTO attachments (kind, key, json) SELECT 'course', '', json_insert(value, '$.origins', json('{}'))
        FROM settings WHERE key = 'course';
      DELETE FROM settings WHERE key = 'course';
      INSERT INTO attachments (kind, key, json) SELECT 'source', version || ' ' || entry,
          json_object('entry', entry, 'version', version, 'codeHash', code_hash,
            'untouched', json(iif(untouched, 'true', 'false')))
        FROM source_summaries;
      INSERT OR IGNORE INTO settings SELECT 'sprtModel', 'NORMALIZED' FROM settings WHERE key = 'sprt'""";

  private static final String REVIEWS =
      """
      SELECT json_object('of', json_object(
          'game', json_object('key', json_object('round', round, 'south', south, 'north', north),
            'attempt', json_object('southVersion', south_version, 'northVersion', north_version, 'replay', replay)),
          'side', upper(side)), 'costlyMoves', json(costly_moves))
      FROM reviews JOIN played_games ON played_games.seq = game ORDER BY reviews.seq""";

  private static final String COURSE_OF_NOBODY =
      """
      INSERT OR IGNORE INTO attachments (kind, key, json) VALUES ('course', '', json_set(
        '{"aliasKey":"","authors":{},"intake":{},"origins":{},"absent":[],"grading":null}', '$.aliasKey', ?))""";

  private Schema6() {}

  static void migrate(Database database) {
    // New checksums would make damage look like data.
    List<String> changed = List.of(Checksums.SETTINGS, Checksums.GAMES);
    changed.forEach(table -> Checksums.verify(database, table));
    OLD_TABLES.forEach(table -> Checksums.verify(database, table));

    OldGames.migrate(database);
    database.execute(Schema.ATTACHMENTS);
    database.executeScript(CONVERSION);
    attachReviews(database);
    keepAliases(database);
    noteUnknownConfinement(database);
    for (String table : OLD_TABLES) {
      database.execute("DROP TABLE " + table);
      database.execute("DELETE FROM checksums WHERE name = ?", table);
    }

    changed.forEach(table -> Checksums.update(database, table));
    Checksums.update(database, Attachment.TABLE);
  }

  /**
   * Gives each line of stored reviews that has no chances those by which it was chosen. A league's
   * migration needs that too.
   */
  public static String withChances(String reviews) {
    JsonElement json = JsonParser.parseString(reviews);
    addChances(json);
    return json.toString();
  }

  private static void addChances(JsonElement json) {
    if (json.isJsonArray()) {
      json.getAsJsonArray().forEach(Schema6::addChances);
    } else if (json instanceof JsonObject object) {
      object.asMap().values().forEach(Schema6::addChances);
      if (object.has("score") && !object.has("chances")) {
        object.addProperty(
            "chances", 1 / (1 + Math.exp(-object.get("score").getAsInt() / SCORE_SCALE)));
      }
    }
  }

  private static void attachReviews(Database database) {
    database.executeForEach(
        "INSERT INTO attachments (kind, key, json) VALUES ('review', ?1 -> 'of', ?1)",
        database.list(REVIEWS, row -> withChances(row.getString(1))),
        review -> new Object[] {review});
  }

  /** Without a course, the aliases came from the first game's times, which no report shows. */
  private static void keepAliases(Database database) {
    database.query(
        "SELECT started_ms || host || move_micros FROM played_games ORDER BY seq LIMIT 1",
        row -> database.execute(COURSE_OF_NOBODY, Hashes.ofText(row.getString(1))));
  }

  private static void noteUnknownConfinement(Database database) {
    if (database.number("SELECT max(seq) FROM played_games") > 0
        && RunNotes.readConfinement(database).isEmpty()) {
      RunNotes.writeConfinement(database, List.of(RunConfinement.UNKNOWN));
    }
  }
}
