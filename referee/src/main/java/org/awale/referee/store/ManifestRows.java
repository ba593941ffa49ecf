package org.awale.referee.store;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.awale.referee.match.Opening;
import org.awale.referee.rules.Fen;
import org.awale.referee.rules.RuleSet;
import org.awale.referee.rules.Rules;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.Conditions;
import org.awale.referee.tournament.Format;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Shard;
import org.awale.referee.tournament.StoredEntry;

/** Keeps a manifest in the tables {@code settings}, {@code entries} and {@code rounds}. */
final class ManifestRows {
  private ManifestRows() {}

  /** Replaces the stored manifest, within the caller's transaction. */
  static void write(Database database, Manifest manifest) throws SQLException {
    database.execute("DELETE FROM settings WHERE key NOT GLOB 'replacing *'");
    settings(manifest)
        .forEach(
            (key, value) -> database.execute("INSERT INTO settings VALUES (?, ?)", key, value));
    database.execute("DELETE FROM entries");
    for (StoredEntry entrant : manifest.entrants()) {
      JsonObject fingerprint = new JsonObject();
      entrant.fingerprint().forEach(fingerprint::addProperty);
      database.execute(
          "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?)",
          entrant.name(),
          entrant.timeControl(),
          entrant.rung(),
          fingerprint.toString());
    }
    database.execute("DELETE FROM rounds");
    try (PreparedStatement insert = database.prepare("INSERT INTO rounds VALUES (NULL, ?, ?)")) {
      for (Opening opening : manifest.roundOpenings()) {
        insert.setString(1, opening.start().toString());
        insert.setString(2, opening.moves());
        insert.executeUpdate();
      }
    }
  }

  static Manifest read(Database database) {
    Map<String, String> settings = new HashMap<>();
    database.query(
        "SELECT key, value FROM settings", row -> settings.put(row.getString(1), row.getString(2)));
    UnaryOperator<String> setting = key -> Objects.requireNonNull(settings.get(key), key);
    Rules rules =
        new Rules(
            RuleSet.parse(setting.apply("rules")),
            Boolean.parseBoolean(setting.apply("playOut")),
            Integer.parseInt(setting.apply("maxPlies")));
    Conditions conditions =
        new Conditions(
            Format.parse(setting.apply("format")),
            rules,
            Duration.ofMillis(Long.parseLong(setting.apply("marginMs"))),
            setting.apply("openings"),
            Long.parseLong(setting.apply("seed")));
    Sprt sprt = Optional.ofNullable(settings.get("sprt")).map(ManifestRows::sprt).orElse(null);
    return new Manifest(
        setting.apply("name"),
        conditions,
        entrants(database),
        openings(database),
        sprt,
        Shard.parse(setting.apply("shard")));
  }

  private static Map<String, String> settings(Manifest manifest) {
    Map<String, String> settings = new LinkedHashMap<>(manifest.conditions().byKey());
    settings.put("name", manifest.name());
    settings.put("shard", manifest.shard().toString());
    Sprt sprt = manifest.sprt();
    if (sprt != null) {
      settings.put(
          "sprt", sprt.elo0() + "," + sprt.elo1() + "," + sprt.alpha() + "," + sprt.beta());
    }
    return settings;
  }

  private static Sprt sprt(String text) {
    double[] numbers =
        Arrays.stream(text.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
    return new Sprt(numbers[0], numbers[1], numbers[2], numbers[3]);
  }

  private static List<StoredEntry> entrants(Database database) {
    List<StoredEntry> entrants = new ArrayList<>();
    database.query(
        "SELECT name, time_control, rung, fingerprint FROM entries ORDER BY place",
        row -> {
          Map<String, String> fingerprint = new TreeMap<>();
          JsonParser.parseString(row.getString(4))
              .getAsJsonObject()
              .asMap()
              .forEach((aspect, value) -> fingerprint.put(aspect, value.getAsString()));
          entrants.add(
              new StoredEntry(row.getString(1), row.getString(2), row.getBoolean(3), fingerprint));
        });
    return entrants;
  }

  /** Rounds that have one opening share one object. */
  private static List<Opening> openings(Database database) {
    Map<String, Opening> known = new HashMap<>();
    List<Opening> openings = new ArrayList<>();
    database.query(
        "SELECT fen, moves FROM rounds ORDER BY round",
        row -> {
          String fen = row.getString(1);
          String moves = row.getString(2);
          openings.add(
              known.computeIfAbsent(fen + moves, key -> new Opening(Fen.parse(fen), moves)));
        });
    return openings;
  }
}
