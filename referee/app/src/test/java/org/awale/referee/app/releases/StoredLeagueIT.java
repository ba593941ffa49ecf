package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.eventually;
import static org.awale.referee.app.testing.RunningLeague.objects;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Leagues that were stored in each version of the format. */
class StoredLeagueIT {
  private static final Path STORED = Awale.ROOT.resolve("referee/fixtures");

  /** The link of Greta Lindqvist, who uploaded and was then taken off the roster. */
  private static final Map<Integer, String> REMOVED_LINKS =
      Map.of(2, "#37bdebb7a9eb655e521de4aea26e9a58", 3, "#d59d8fed038da512afdd9447fb73bb69");

  @TempDir Path dir;

  @Test
  void opensWholeAndGoesOn() throws IOException, SQLException {
    RunningLeague stored = copy(1);
    // The page lists only the last day's challenges, and the stored one grows older.
    execute(stored, "UPDATE challenges SET json = json_set(json, '$.askedMs', unixepoch() * 1000)");
    try (RunningLeague league = stored.start()) {
      String link = league.link("Ama Owusu");
      JsonObject page = league.get(link, "api/me").json();

      assertThat(link).endsWith("9cc67c5fa016fa08f462599f5624f2d6");
      assertThat(objects(page, "versions"))
          .extracting(version -> version.get("status").getAsString() + " " + version.get("games"))
          .containsExactly("passed 16", "failed 0");
      assertThat(objects(page, "rungs").get(1).get("elo").getAsDouble()).isEqualTo(506.5);
      assertThat(List.of("challenges", "losses", "forfeits", "stderr", "costlyMoves"))
          .allSatisfy(key -> assertThat(objects(page, key)).as(key).isNotEmpty());
      assertThat(league.get(link, "api/me/versions/2").body()).contains("SyntaxError");
      assertThat(objects(league.get(league.teacherLink(), "api/teacher").json(), "actions"))
          .hasSize(1);

      league.post(link, "api/me/challenges", Map.of("opponent", "random")).json();
      eventually()
          .until(() -> league.get("", "api/tournament").json().get("played").getAsInt() >= 116 + 4);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void aTeamAndARemovedStudentKeepTheirLinksAndWork(int format) throws IOException {
    RunningLeague stored = copy(format).set("deadline", "2099-01-01 12:00 UTC");
    String roster = Files.readString(STORED.resolve("league-" + format + "/roster.csv"));
    stored.write("roster.csv", roster);
    Map<String, String> mailed = stored.links();
    try (RunningLeague league = stored.start()) {
      String team = mailed.get("Team 1");
      JsonObject page = league.get(team, "api/me").json();

      assertThat(statuses(page)).containsExactly("passed", "failed");
      assertThat(page.get("deadline").getAsString()).isEqualTo("2099-02-01T12:00:00Z");
      assertThat(List.of("losses", "costlyMoves"))
          .allSatisfy(key -> assertThat(objects(page, key)).as(key).isNotEmpty());
      assertThat(league.get(team, "api/me/versions/2").body()).contains("SyntaxError");
      assertThat(league.link("Team 1")).endsWith(team.substring(team.indexOf('#')));
      assertThat(league.entry("Team 1").get("members").toString())
          .isEqualTo("[\"Ama Owusu\",\"Lena Novak\"]");
      assertThat(statuses(league.get(mailed.get("Omar Haddad"), "api/me").json()))
          .containsExactly("failed");
      String removed = REMOVED_LINKS.get(format);
      league.get(removed, "api/me").refusedWith(401);

      league.write("roster.csv", roster + "Greta Lindqvist,74,greta@example.edu,\n");
      eventually().until(() -> league.get(removed, "api/me").status() == 200);
      assertThat(statuses(league.get(removed, "api/me").json())).startsWith("passed");
    }
  }

  @Test
  void aNewerFormatIsRefusedAndLeftAsItIs() throws IOException, SQLException {
    RunningLeague league = copy(1);
    Path database = league.out().resolve("league.db");
    execute(league, "PRAGMA user_version = 999");
    byte[] before = Files.readAllBytes(database);

    assertThat(league.run().failedWith(2)).contains("Use a newer release");
    assertThat(database).hasBinaryContent(before);
  }

  private static void execute(RunningLeague league, String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + league.out().resolve("league.db"));
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private static List<String> statuses(JsonObject page) {
    return objects(page, "versions").stream()
        .map(version -> version.get("status").getAsString())
        .toList();
  }

  private RunningLeague copy(int format) throws IOException {
    RunningLeague league = new RunningLeague(dir);
    for (String name : List.of("league.db", "links.csv", "removed-links.csv", "teacher-link.txt")) {
      Path file = STORED.resolve("league-" + format).resolve(name);
      if (Files.exists(file)) {
        Files.copy(file, Files.createDirectories(league.out()).resolve(name));
      }
    }
    return league;
  }
}
