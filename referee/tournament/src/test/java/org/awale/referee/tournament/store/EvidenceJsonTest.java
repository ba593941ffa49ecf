package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class EvidenceJsonTest {
  private static final Path FIXTURES = Awale.ROOT.resolve("referee/fixtures");
  private static final String OLD_ROW =
      """
      [{"side":"SOUTH","termination":"%s","cause":%s,"advice":%s,"fen":"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",\
      "southClockNanos":5,"northClockNanos":null,"exitStatus":1,"stderr":"secret",\
      "lines":[{"nanos":0,"sent":false,"text":"secret"}]}]""";

  static Stream<Arguments> oldSentences() {
    return Awale.read(FIXTURES.resolve("causes/old-sentences.tsv"))
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("oldSentences")
  void anOldSentenceGetsItsCauseAndReadsAsBefore(
      String kind,
      String termination,
      String cause,
      String advice,
      String told,
      String toldAdvice) {
    Evidence full =
        converted(
                OLD_ROW.formatted(termination, StoredJson.format(cause), StoredJson.format(advice)))
            .get(0);
    Evidence shown = full.publicPart();

    assertThat(full.cause().kind()).hasToString(kind);
    assertThat(shown.cause()).hasToString(told);
    assertThat(shown.advice()).isEqualTo(toldAdvice);
    assertThat(EvidenceJson.of(shown).toString()).doesNotContain("secret");
    assertThat(shown.publicPart()).isEqualTo(shown);
  }

  @Test
  void everyForfeitOfTheFixturesIsRecognised() throws IOException, SQLException {
    List<String> rows = new ArrayList<>();
    try (Stream<Path> files = Files.walk(FIXTURES)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".db")).toList()) {
        rows.addAll(storedEvidence(file));
      }
    }

    assertThat(rows).hasSizeGreaterThan(30);
    assertThat(rows.stream().flatMap(row -> converted(row).stream()))
        .noneMatch(evidence -> evidence.cause().kind() == CauseKind.UNRECOGNISED);
  }

  /** Also holds the evidence, written afresh from its causes, against all that was stored. */
  private static List<Evidence> converted(String old) {
    String converted = OldGames.withCauses(old);
    List<Evidence> evidence = EvidenceJson.parse(converted);
    assertThat(EvidenceJson.format(evidence)).isEqualTo(converted);
    assertThat(withoutCauses(converted)).isEqualTo(withoutCauses(old));
    return evidence;
  }

  private static List<JsonObject> withoutCauses(String stored) {
    List<JsonObject> all =
        JsonParser.parseString(stored).getAsJsonArray().asList().stream()
            .map(JsonElement::getAsJsonObject)
            .toList();
    all.forEach(each -> each.remove("causedBy"));
    return all;
  }

  /** Opened as immutable, so that SQLite leaves the fixture as it is. */
  private static List<String> storedEvidence(Path file) throws SQLException {
    try (Connection database =
        DriverManager.getConnection("jdbc:sqlite:" + file.toUri() + "?immutable=1")) {
      List<String> rows = new ArrayList<>();
      for (String table :
          column(
              database,
              "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table' AND c.name = 'evidence'")) {
        rows.addAll(column(database, "SELECT evidence FROM " + table + " WHERE evidence != '[]'"));
      }
      return rows;
    }
  }

  private static List<String> column(Connection database, String query) throws SQLException {
    List<String> values = new ArrayList<>();
    try (ResultSet rows = database.createStatement().executeQuery(query)) {
      while (rows.next()) {
        values.add(rows.getString(1));
      }
    }
    return values;
  }
}
