package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.ReleasedFiles.found;
import static org.awale.referee.app.testing.ReleasedFiles.json;
import static org.awale.referee.app.testing.ReleasedFiles.tags;
import static org.awale.referee.app.testing.ReleasedList.E443DE8;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.app.testing.ReleasedSite;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** All that e443de8 added to 1.0.0 is still offered. These tests use no class of the product. */
class ReleasedAdditionsIT {
  @TempDir static Path temp;
  private static Path dir;
  private static Path swiss;

  /** The Swiss has byes, forfeits, warnings and rulings, and so fills every part of an export. */
  @BeforeAll
  static void playASwissATuningAndAMatch() throws IOException {
    dir = E443DE8.copyInputs(temp);
    swiss = dir.resolve("results/swiss");
    awale("run swiss.json");
    awale("amend results/swiss --award 1-A-C south --reason Appeal");
    awale("amend results/swiss --rename B Bea");
    awale("amend results/swiss --withdraw E");
    awale("tune tune.json");
    awale("match " + Awale.read(dir.resolve("fastchess.txt")) + " --out fastchess");
  }

  @Test
  void theExportsHaveTheirKeysColumnsAndTags() throws IOException {
    awale("run gauntlet.json");
    E443DE8.assertOffersJson(
        "results.json",
        Stream.of("swiss", "tune", "gauntlet")
            .map(run -> json(dir.resolve("results/" + run + "/results.json")))
            .toList());
    E443DE8.assertOffers("standings.csv", columns(swiss.resolve("standings.csv")));
    E443DE8.assertOffers("games.ogn", tags(Awale.read(swiss.resolve("games.ogn"))));

    awale("export results/swiss --positions positions.csv");
    E443DE8.assertOffers("positions.csv", columns(dir.resolve("positions.csv")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"games", "replaced_games", "all_games"})
  void aViewHasItsColumns(String view) throws SQLException {
    List<String> columns = new ArrayList<>();
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + swiss.resolve("tournament.db"));
        Statement query = database.createStatement();
        ResultSet rows = query.executeQuery("SELECT * FROM " + view)) {
      for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
        columns.add(rows.getMetaData().getColumnName(i));
      }
    }
    E443DE8.assertOffers("SELECT * FROM " + view, columns);
  }

  @Test
  void aFinalTakesItsKeys() {
    assertThat(awale("run knockout.json")).contains("wins the tournament");
  }

  @Test
  void aClassHasItsFilesAndColumns() throws IOException {
    awale("run class.json");

    Path folder = dir.resolve("results/class");
    E443DE8.assertOffers("the files of a class", List.of(folder.toFile().list()));
    for (String sheet : List.of("intake.csv", "grades.csv")) {
      E443DE8.assertOffers(sheet, columns(folder.resolve(sheet)));
    }
  }

  @Test
  void theFlagsOfFastchessWriteTheirFiles() {
    assertThat(dir.resolve("fastchess.ogn")).isNotEmptyFile();
    assertThat(dir.resolve("fastchess.epd")).isNotEmptyFile();
  }

  @Test
  void theEngineHasItsOptions() throws IOException {
    Path jar = Awale.ROOT.resolve("engine/target/awale-engine.jar");
    Awale.Running engine = Awale.start(dir, List.of(Awale.JAVA, "-jar", jar.toString()));
    try (var input = engine.process().getOutputStream()) {
      input.write("uci\n".getBytes(StandardCharsets.UTF_8));
    }

    E443DE8.assertOffers("options", found(engine.end().out(), "option name (\\w+ type \\w+)"));
  }

  @Test
  void aTournamentsRoutesAnswerWithTheirKeys() throws Exception {
    try (ReleasedSite site = serve("results/swiss");
        ReleasedSite tuned = serve("results/tune");
        ReleasedSite tested = serve("fastchess")) {
      String route = "/api/tournament";
      E443DE8.assertOffersJson(
          "GET " + route, List.of(site.get(route), tuned.get(route), tested.get(route)));
      E443DE8.assertOffersJson("GET /api/games", List.of(site.get("/api/games?fault=any")));
      E443DE8.assertOffersJson(
          "GET /api/games/ID", List.of(site.get("/api/games/1-A-C"), site.get("/api/games/1-B-D")));
    }
  }

  @Test
  void theBoardsRoutesAnswerWithTheirKeys() throws Exception {
    try (ReleasedSite site = new ReleasedSite(dir, "play", "builtin:classic", "--port", "0")) {
      String playedOn = "{\"fen\": \"1-0-0-0-0-1-1-5-5-5-4-2-24-0-S\", \"moves\": \"Fb\"}";
      E443DE8.assertOffersJson("POST /api/judge", List.of(site.post("/api/judge", playedOn)));

      String winning = "{\"fen\": \"0-0-0-0-0-1-1-5-5-5-5-2-24-0-S\", \"level\": 2}";
      E443DE8.assertOffersJson("POST /api/think", List.of(site.post("/api/think", winning)));

      String blunder =
          """
          {"moves": "A", "searches": [
            {"move": "F", "chances": 1, "result": "win"}, {"move": "a", "chances": 0.9}]}""";
      E443DE8.assertOffersJson("POST /api/review", List.of(site.post("/api/review", blunder)));
    }
  }

  @Test
  void aLeagueHasItsKeysRoutesAndFiles() throws Exception {
    Path stored = Awale.ROOT.resolve("referee/fixtures/league-2");
    Path out = Files.createDirectories(dir.resolve("results/league"));
    for (String name : List.of("league.db", "links.csv", "teacher-link.txt", "roster.csv")) {
      Files.copy(stored.resolve(name), out.resolve(name));
    }
    String team = secrets(out.resolve("links.csv")).get(0);
    String teacher = secrets(out.resolve("teacher-link.txt")).get(0);
    try (ReleasedSite site = new ReleasedSite(dir, "league", "league.json", "--port", "0")) {
      JsonObject ratings =
          site.getWhen("/api/league", now -> !now.getAsJsonArray("entries").isEmpty());
      E443DE8.assertOffersJson("GET /api/league", List.of(ratings));
      assertThat(site.get("/api/tournament").get("format").getAsString()).isEqualTo("league");
      E443DE8.assertOffers("links.csv", columns(out.resolve("links.csv")));

      ask(site, team, site.request("/api/me"));
      ask(site, team, posting(site, "/api/me/choice", "{\"version\": 1}"));
      ask(site, team, posting(site, "/api/me/challenges", "{\"opponent\": \"random\"}"));
      E443DE8.assertOffers(
          "GET /api/me/versions/N", ask(site, team, site.request("/api/me/versions/1")).keySet());

      String entry =
          "/api/teacher/entries/"
              + ask(site, teacher, site.request("/api/teacher"))
                  .getAsJsonArray("entries")
                  .get(0)
                  .getAsJsonObject()
                  .get("id")
                  .getAsString();
      assertThat(ask(site, teacher, site.request(entry + "/report")).keySet()).contains("report");
      String form =
          """
          --end\r
          Content-Disposition: form-data; name="file"; filename="notes.txt"\r
          \r
          text\r
          --end--\r
          """;
      var upload = site.posting("/api/me/uploads", "multipart/form-data; boundary=end", form);
      assertThat(ask(site, team, upload).keySet()).contains("version");
      String later = "{\"deadline\": \"2099-04-01T12:00Z\"}";
      ask(site, teacher, posting(site, "/api/teacher/deadline", later));
      ask(site, teacher, posting(site, entry + "/deadline", later.replace("-04-", "-05-")));
      ask(site, teacher, posting(site, entry + "/withdrawal", "{\"withdrawn\": true}"));
      assertThat(ask(site, teacher, posting(site, entry + "/link", "{}")).keySet())
          .contains("link");
    }
    // The keys of TLS are known if the complaint is about their file.
    assertThat(InProcess.run(dir, "league", "league-tls.json").failedWith(2))
        .contains("missing.pem");
  }

  private static String awale(String arguments) {
    return InProcess.run(dir, arguments.split("\\s+", -1)).succeeded().out();
  }

  private static ReleasedSite serve(String folder) {
    return new ReleasedSite(dir, "serve", folder, "--port", "0");
  }

  private static HttpRequest.Builder posting(ReleasedSite site, String route, String json)
      throws Exception {
    return site.posting(route, "application/json", json);
  }

  private static JsonObject ask(ReleasedSite site, String secret, HttpRequest.Builder request)
      throws Exception {
    return site.json(request.header("Authorization", "Bearer " + secret), 200);
  }

  private static List<String> secrets(Path links) {
    return found(Awale.read(links), "#(\\w+)");
  }

  private static Set<String> columns(Path sheet) throws IOException {
    return ReleasedFiles.csv(sheet).get(0).keySet();
  }
}
