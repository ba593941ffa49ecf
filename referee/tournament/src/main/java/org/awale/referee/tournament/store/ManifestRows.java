package org.awale.referee.tournament.store;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.stats.Sprt;
import org.awale.referee.stats.Spsa;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.RuleKeys;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a manifest in the tables {@code settings}, {@code rounds}, {@code entries} and {@code
 * versions}.
 */
final class ManifestRows {
  private static final String SPRT = "sprt";
  private static final String SPRT_MODEL = SPRT + "Model";
  private static final String COUNTS_AS_FASTCHESS = "adjudicationCountsAsFastchess";

  private record AdjudicationTerms(
      Adjudication.@Nullable Resign resign, Adjudication.@Nullable Draw draw, int maxMoves) {}

  private ManifestRows() {}

  /**
   * Stores a contest's manifest, which has all that the stored one has, in the caller's
   * transaction.
   */
  static void write(Database database, Contest contest) {
    Manifest manifest = contest.manifest();
    Settings settings = new Settings(database);
    settings.removeStartingWith(SPRT);
    settings(manifest).forEach(settings::put);
    for (StoredEntry entry : manifest.entries()) {
      database.execute(
          "INSERT INTO entries VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT (id) DO UPDATE SET entered_as = ?2, kind = ?3, name = ?5",
          entry.id(),
          entry.enteredAs(),
          entry.kind().label(),
          entry.candidate(),
          contest.name(entry.id()));
      database.executeForEach(
          "INSERT OR IGNORE INTO versions VALUES (?, ?, ?, ?)",
          entry.versions(),
          version ->
              new Object[] {
                entry.id(),
                version.number(),
                version.timeControl(),
                StoredJson.format(version.fingerprint())
              });
    }
    List<Opening> openings = manifest.roundOpenings();
    database.execute("DELETE FROM rounds WHERE round > ?", openings.size());
    database.executeForEach(
        "INSERT INTO rounds VALUES (NULL, ?, ?)",
        openings.subList((int) database.number("SELECT count(*) FROM rounds"), openings.size()),
        opening -> new Object[] {opening.start().toString(), opening.moves()});
  }

  static Manifest read(Database database) {
    Map<String, String> settings = new Settings(database).all();
    UnaryOperator<String> setting = key -> Objects.requireNonNull(settings.get(key), key);
    Conditions conditions =
        new Conditions(
            setting.apply("format"),
            rules(settings),
            Duration.ofMillis(Long.parseLong(setting.apply("marginMs"))),
            setting.apply("openings"),
            Long.parseLong(setting.apply("seed")),
            Optional.ofNullable(settings.get(Conditions.ADJUDICATION))
                .map(json -> StoredJson.parse(json, AdjudicationTerms.class, "resign", "draw"))
                .map(
                    terms ->
                        new Adjudication(
                            terms.resign,
                            terms.draw,
                            terms.maxMoves,
                            settings.containsKey(COUNTS_AS_FASTCHESS)))
                .orElse(Adjudication.NONE),
            Optional.ofNullable(settings.get(Conditions.TUNING))
                .map(json -> StoredJson.parse(json, Spsa.class))
                .orElse(null));
    return new Manifest(
        setting.apply("name"),
        conditions,
        entries(database),
        Integer.parseInt(setting.apply("rounds")),
        openings(database),
        Optional.ofNullable(settings.get(SPRT))
            .map(text -> sprt(text).in(Sprt.Model.valueOf(setting.apply(SPRT_MODEL))))
            .orElse(null),
        Shard.parse(setting.apply("shard")));
  }

  static Rules rules(Map<String, String> settings) {
    return RuleKeys.read(key -> Objects.requireNonNull(settings.get(key), key));
  }

  private static Map<String, String> settings(Manifest manifest) {
    Map<String, String> settings = new LinkedHashMap<>(manifest.conditions().byKey());
    Adjudication rules = manifest.conditions().adjudication();
    settings.computeIfPresent(
        Conditions.ADJUDICATION,
        (key, text) ->
            StoredJson.format(
                new AdjudicationTerms(rules.resign(), rules.draw(), rules.maxMoves())));
    if (rules.countsAsFastchess()) {
      settings.put(COUNTS_AS_FASTCHESS, "true");
    }
    Optional.ofNullable(manifest.conditions().tuning())
        .ifPresent(tuning -> settings.put(Conditions.TUNING, StoredJson.format(tuning)));
    settings.put("name", manifest.name());
    settings.put("rounds", String.valueOf(manifest.rounds()));
    settings.put("shard", manifest.shard().toString());
    Sprt sprt = manifest.sprt();
    if (sprt != null) {
      settings.put(SPRT, sprt.elo0() + "," + sprt.elo1() + "," + sprt.alpha() + "," + sprt.beta());
      settings.put(SPRT_MODEL, sprt.model().name());
    }
    return settings;
  }

  private static Sprt sprt(String text) {
    double[] numbers =
        Arrays.stream(text.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
    return new Sprt(numbers[0], numbers[1], numbers[2], numbers[3]);
  }

  private static List<StoredEntry> entries(Database database) {
    Map<String, List<Version>> versions = new HashMap<>();
    database.query(
        "SELECT entry, number, time_control, fingerprint FROM versions ORDER BY number",
        row ->
            versions
                .computeIfAbsent(row.getString(1), id -> new ArrayList<>())
                .add(
                    new Version(
                        row.getInt(2), row.getString(3), StoredJson.parseMap(row.getString(4)))));
    return database.list(
        "SELECT id, entered_as, kind, candidate FROM entries ORDER BY place",
        row ->
            new StoredEntry(
                row.getString(1),
                row.getString(2),
                StoredEntry.Kind.parse(row.getString(3)),
                row.getBoolean(4),
                Objects.requireNonNull(versions.get(row.getString(1)))));
  }

  /** Rounds that have one opening share one object. */
  private static List<Opening> openings(Database database) {
    Map<String, Opening> known = new HashMap<>();
    return database.list(
        "SELECT fen, moves FROM rounds ORDER BY round",
        row -> {
          String fen = row.getString(1);
          String moves = row.getString(2);
          return known.computeIfAbsent(fen + moves, key -> new Opening(Fen.parse(fen), moves));
        });
  }
}
