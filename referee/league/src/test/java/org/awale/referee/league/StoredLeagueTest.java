package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.awale.referee.league.PausedLeague.json;
import static org.awale.referee.league.PausedLeague.objects;
import static org.awale.referee.league.PausedLeague.refusal;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.tournament.store.Database;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Leagues that were stored in each version of the format. */
class StoredLeagueTest {
  private static final Path STORED = Path.of("../fixtures");
  private static final String KEYS =
      """
      "timeControl": "depth=1", "deadline": "2099-01-01 12:00 UTC",
      "engines": [{"name": "random", "builtin": "random"}, {"name": "greedy", "builtin": "greedy"}],""";

  @TempDir Path dir;

  @Test
  void theFirstFormatOpensWhole() throws IOException {
    copy(1);
    Files.writeString(
        dir.resolve("roster.csv"),
        "name,email\nAma Owusu,ama@example.edu\nLena Novak,lena@example.edu\nOmar Haddad,omar@example.edu\n");
    try (PausedLeague league = new PausedLeague(dir, KEYS)) {
      // The page lists only the last day's challenges.
      league.setTime("2020-01-01T00:00:00Z");
      JsonObject page = league.page(AMA);

      assertThat(league.secret(AMA)).isEqualTo("9cc67c5fa016fa08f462599f5624f2d6");
      assertThat(objects(page, "versions"))
          .extracting(version -> version.get("status").getAsString() + " " + version.get("games"))
          .containsExactly("passed 16", "failed 0");
      assertThat(objects(page, "rungs").get(1).get("elo").getAsDouble())
          .isEqualTo(506.5373954576241);
      assertThat(List.of("challenges", "losses", "forfeits", "stderr", "costlyMoves"))
          .allSatisfy(key -> assertThat(objects(page, key)).as(key).isNotEmpty());
      assertThat(league.students().version(league.secret(AMA), 2)).contains("SyntaxError");
      assertThat(objects(league.teacherPage(), "actions")).hasSize(1);
      assertThat(league.teacherPage().get("games").getAsInt()).isEqualTo(116);
    }
  }

  /** Takes the link of Greta Lindqvist, who uploaded and was then taken off the roster. */
  @ParameterizedTest
  @CsvSource({
    "2, 37bdebb7a9eb655e521de4aea26e9a58",
    "3, d59d8fed038da512afdd9447fb73bb69",
    "4, 1f3933d565073d2302a7d6fce4afb657"
  })
  void aTeamAndARemovedStudentKeepTheirLinksAndWork(int format, String removed) throws IOException {
    copy(format);
    String roster = Files.readString(dir.resolve("out/roster.csv"));
    Files.writeString(dir.resolve("roster.csv"), roster);
    List<Map.Entry<String, String>> mailed = LeagueWithoutGames.secretsIn(dir.resolve("out"));
    try (PausedLeague league = new PausedLeague(dir, KEYS)) {
      assertThat(league.secrets().entrySet()).containsExactlyInAnyOrderElementsOf(mailed);
      JsonObject page = league.page("Team 1");
      assertThat(statuses(page)).containsExactly("passed", "failed");
      assertThat(page.get("deadline").getAsString()).isEqualTo("2099-02-01T12:00:00Z");
      assertThat(List.of("losses", "costlyMoves"))
          .allSatisfy(key -> assertThat(objects(page, key)).as(key).isNotEmpty());
      assertThat(league.students().version(league.secret("Team 1"), 2)).contains("SyntaxError");
      assertThat(league.entry("Team 1").get("members").toString())
          .isEqualTo("[\"Ama Owusu\",\"Lena Novak\"]");
      assertThat(objects(league.teacherPage(), "actions"))
          .filteredOn(action -> !action.get("deadline").isJsonNull())
          .extracting(action -> action.get("text").getAsString())
          .singleElement()
          .asString()
          .matches("Set the deadline of .* to 2099-02-01T12:00:00Z\\.");
      assertThat(statuses(league.page("Omar Haddad"))).containsExactly("failed");

      league.teacher().undoExtension(league.teacherSecret(), 1);
      assertThat(league.page("Team 1").get("deadline").getAsString())
          .isEqualTo("2099-01-01T12:00:00Z");

      refusal(Kind.WRONG_LINK, () -> league.students().page(removed));
      league.editRoster(roster + "Greta Lindqvist,74,greta@example.edu,\n");
      assertThat(statuses(json(league.students().page(removed)))).startsWith("passed");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aStoredForfeitHasItsCause(int format) throws IOException {
    copy(format);
    try (LeagueReader reader = LeagueReader.open(dir.resolve("out"))) {
      assertThat(reader.forfeits(reader.facts().students().get(0).id(), 5))
          .isNotEmpty()
          .flatExtracting(GameRecord::evidence)
          .extracting(evidence -> evidence.cause().kind())
          .containsOnly(CauseKind.GONE);
    }
  }

  @Test
  void aLeagueKeepsItsHouseRules() throws IOException {
    copy(5);
    String keys = KEYS + "\"rules\": \"fewSeeds=6,leftovers=uncounted,maxPlies=120\",";

    assertThatThrownBy(() -> new PausedLeague(dir, keys))
        .hasMessageContaining("\"seedsPerPit\" was 3 and is now 4");
  }

  @Test
  void aNewerFormatIsRefusedAndLeftAsItIs() throws IOException {
    copy(1);
    Path file = dir.resolve("out/league.db");
    try (Database database = Database.toWrite(file)) {
      database.execute("PRAGMA user_version = 999");
    }
    byte[] before = Files.readAllBytes(file);

    assertThatThrownBy(() -> new PausedLeague(dir, KEYS))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Use a newer release");
    assertThat(file).hasBinaryContent(before);
  }

  private static List<String> statuses(JsonObject page) {
    return objects(page, "versions").stream()
        .map(version -> version.get("status").getAsString())
        .toList();
  }

  private void copy(int format) throws IOException {
    Path out = Files.createDirectory(dir.resolve("out"));
    try (Stream<Path> files = Files.list(STORED.resolve("league-" + format))) {
      for (Path file : files.toList()) {
        Files.copy(file, out.resolve(file.getFileName()));
      }
    }
  }
}
