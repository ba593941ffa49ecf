package org.awale.referee.tournament.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.cause.OldSentences;
import org.awale.referee.arbiter.game.OptionWarnings;
import org.awale.referee.arbiter.player.OptionWarning;

/** Migrates the games in which releases before 2.0.0 stored sentences, in place of their facts. */
public final class OldGames {
  /** Our engine's name was the only sign of its cached tables. */
  private static final String CACHED_TABLES = "(cached tables: ";

  private static final String WITH_SENTENCES =
      "WHERE evidence <> '[]' OR option_warnings <> '' OR instr(south_id_name || north_id_name, '"
          + CACHED_TABLES
          + "')";

  private OldGames() {}

  /** Converts the evidence and the warnings, and gives each changed row a new checksum. */
  public static void migrate(Database database) {
    // SQLite may pass a row twice to a query during which it is changed.
    List<Long> seqs = new ArrayList<>();
    new GameScan(database).some(WITH_SENTENCES, row -> seqs.add(row.getLong("seq")));
    for (long seq : seqs) {
      Object[] converted =
          database
              .list(
                  "SELECT evidence, option_warnings, south_id_name, north_id_name FROM played_games WHERE seq = ?",
                  row ->
                      new Object[] {
                        withCauses(row.getString(1)),
                        withKinds(row.getString(2), row.getString(3), row.getString(4)),
                        seq
                      },
                  seq)
              .get(0);
      database.execute(
          "UPDATE played_games SET evidence = ?, option_warnings = ? WHERE seq = ?", converted);
    }
    database.execute(
        "UPDATE played_games SET checksum = " + GameRows.CHECKSUM + " " + WITH_SENTENCES);
  }

  static String withCauses(String evidence) {
    JsonArray all = JsonParser.parseString(evidence).getAsJsonArray();
    for (JsonElement each : all) {
      JsonObject json = each.getAsJsonObject();
      json.add(
          EvidenceJson.CAUSE,
          OldSentences.read(EvidenceJson.text(json, "cause"), EvidenceJson.text(json, "advice"))
              .json());
    }
    return StoredJson.format(all);
  }

  private record Warning(String option, String text) {}

  private record Warnings(List<Warning> south, List<Warning> north) {}

  private static String withKinds(String stored, String southIdName, String northIdName) {
    Warnings old =
        stored.isEmpty()
            ? new Warnings(List.of(), List.of())
            : StoredJson.parse(stored, Warnings.class);
    return GameRows.format(
        new OptionWarnings(withKinds(old.south, southIdName), withKinds(old.north, northIdName)));
  }

  private static List<OptionWarning> withKinds(List<Warning> old, String idName) {
    List<OptionWarning> warnings = new ArrayList<>();
    for (Warning warning : old) {
      warnings.add(
          new OptionWarning(
              OptionWarning.Kind.OF_EARLIER_RELEASE, warning.option, "", warning.text));
    }
    if (idName.contains(CACHED_TABLES)) {
      warnings.add(OptionWarning.CACHED_TABLES);
    }
    return warnings;
  }
}
