package org.awale.referee.league.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.OldGames;
import org.awale.referee.tournament.store.Schema6;

/**
 * The steps from one version of {@code league.db} to the next. They work on the stored JSON, so
 * that no later change of a record alters them.
 */
final class LeagueMigrations {
  private static final int ID_LENGTH = 12;
  private static final Pattern EXTENSION =
      Pattern.compile("(Set the deadline of .* to) (\\S+Z)\\.");

  private LeagueMigrations() {}

  /** Gives each student an id, and each upload a place for the version that it replaced. */
  static void toVersion3(Database database) {
    Map<JsonElement, String> ids = new HashMap<>();
    rewrite(
        database,
        "entries",
        "json ->> 'listed' DESC, place",
        entry -> {
          entry.add("memberships", memberships(entry, ids));
          entry.remove("members");
          entry.addProperty("linkRenewed", false);
        });
    database.execute(
        "UPDATE versions SET json = json_insert(json, '$.replaced', NULL, '$.passedOver', json('false'))");
  }

  /**
   * Groups the members of entries and versions, turns sentences into records, and fills in what
   * earlier versions left out.
   */
  static void toVersion4(Database database) {
    rewrite(
        database,
        "entries",
        "place",
        entry -> {
          entry.add("hash", entry.remove("linkHash"));
          entry.add("renewed", entry.remove("linkRenewed"));
          group(entry, "enrolment", "name", "alias", "team", "memberships", "listed");
          group(entry, "link", "hash", "renewed");
          group(entry, "rulings", "withdrawn", "deadlineMs");
        });
    rewrite(
        database,
        "versions",
        "player",
        version -> {
          group(version, "origin", "uploadedMs", "fileName", "fingerprint");
          group(version, "succession", "replaced", "passedOver");
        });
    rewriteText(database, "reviews", "player", Schema6::withChances);
    database.execute("ALTER TABLE reports RENAME COLUMN text TO json");
    rewriteText(
        database, "reports", "player", text -> OldCheckReports.read(text).json().toString());
    splitOffDeadlines(database);
    OldGames.migrate(database);
    database.execute(
        "INSERT OR IGNORE INTO settings VALUES ('adjudication', 'none'), ('options', 'none')");
  }

  /** Adds the assistants, who acted, the links that were mailed, and the time of a choice. */
  static void toVersion6(Database database) {
    database.executeScript(
        """
        ALTER TABLE actions ADD COLUMN assistant TEXT;
        CREATE TABLE assistants (id TEXT PRIMARY KEY, name TEXT NOT NULL, link_hash TEXT NOT NULL);
        CREATE TABLE mails (json TEXT NOT NULL);
        UPDATE versions SET json = json_insert(json, '$.succession.chosenMs', 0)""");
  }

  /**
   * Makes an extension of the class's deadline, and one of each entry's that differs from it. An
   * entry that is off the roster was to get the class's on its return, unless its own was later. A
   * version's last choice begins its list of them.
   */
  static void toVersion7(Database database) {
    database.executeScript(
        """
        CREATE TABLE extensions (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, deadline_ms INTEGER NOT NULL);
        CREATE TABLE undone_extensions (number INTEGER PRIMARY KEY);
        INSERT INTO extensions (entry, deadline_ms) SELECT '', value FROM settings WHERE key = 'deadline for everybody';
        DELETE FROM settings WHERE key = 'deadline for everybody';
        INSERT INTO extensions (entry, deadline_ms) SELECT id, own
          FROM (SELECT id, place, json ->> '$.rulings.deadlineMs' AS own, json ->> '$.enrolment.listed' AS listed FROM entries),
            (SELECT coalesce(max(deadline_ms), 0) AS everybody FROM extensions)
          WHERE NOT (own = 0 OR own = everybody) AND (listed OR own > everybody) ORDER BY place;
        UPDATE versions SET json = json_remove(json_insert(json, '$.succession.choicesMs',
          json(iif(json ->> '$.succession.chosenMs' = 0, '[]', json_array(json ->> '$.succession.chosenMs')))), '$.succession.chosenMs')""");
  }

  /**
   * Each row of the roster is a student. So is a member of an entry that has left the roster,
   * unless they are known already in every detail. The ids are the same at each migration, so a
   * private copy shows those that the league will store.
   */
  private static JsonArray memberships(JsonObject entry, Map<JsonElement, String> known) {
    JsonArray memberships = new JsonArray();
    Set<String> ownIds = new HashSet<>();
    for (JsonElement person : entry.getAsJsonArray("members")) {
      String id = known.get(person);
      if (id == null || entry.get("listed").getAsBoolean() || ownIds.contains(id)) {
        id =
            Hashes.ofText(entry.get("id").getAsString() + " " + memberships.size())
                .substring(0, ID_LENGTH);
        known.putIfAbsent(person, id);
      }
      ownIds.add(id);
      JsonObject membership = new JsonObject();
      membership.addProperty("id", id);
      membership.add("person", person);
      group(membership, "student", "id", "person");
      membership.addProperty("joinedAfter", 0);
      membership.addProperty("left", false);
      memberships.add(membership);
    }
    return memberships;
  }

  /** Moves some members of an object into an object within it. A missing one stays missing. */
  private static void group(JsonObject json, String name, String... members) {
    JsonObject group = new JsonObject();
    Stream.of(members).filter(json::has).forEach(member -> group.add(member, json.remove(member)));
    json.add(name, group);
  }

  private static void splitOffDeadlines(Database database) {
    database.execute("ALTER TABLE actions ADD COLUMN deadline TEXT");
    for (String text : database.list("SELECT text FROM actions", row -> row.getString(1))) {
      Matcher extension = EXTENSION.matcher(text);
      if (extension.matches()) {
        database.execute(
            "UPDATE actions SET text = ?, deadline = ? WHERE text = ?",
            extension.group(1),
            extension.group(2),
            text);
      }
    }
  }

  private static void rewrite(
      Database database, String table, String order, Consumer<JsonObject> edit) {
    rewriteText(
        database,
        table,
        order,
        stored -> {
          JsonObject json = JsonParser.parseString(stored).getAsJsonObject();
          edit.accept(json);
          return json.toString();
        });
  }

  /** Converts the column {@code json} of each row, in some order. */
  private static void rewriteText(
      Database database, String table, String order, UnaryOperator<String> convert) {
    for (long id :
        database.list("SELECT rowid FROM " + table + " ORDER BY " + order, row -> row.getLong(1))) {
      String stored =
          database
              .list("SELECT json FROM " + table + " WHERE rowid = ?", row -> row.getString(1), id)
              .get(0);
      database.execute(
          "UPDATE " + table + " SET json = ? WHERE rowid = ?", convert.apply(stored), id);
    }
  }
}
