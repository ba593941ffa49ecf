package org.awale.referee.app.web.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.objects;
import static org.awale.referee.app.testing.RunningLeague.starterWith;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.app.http.Route;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a link opens, and what it does not. */
class LeaguePrivacyIT {
  private static final String AMA = "Ama Owusu";
  private static final String LENA = "Lena Novak";
  private static final String SECRET_WORD = "zebrawood";
  private static final Map<String, Object> BODY =
      Map.of(
          "version",
          1,
          "opponent",
          "random",
          "withdrawn",
          true,
          "deadline",
          "2099-06-01T00:00Z",
          "edit",
          "none",
          "answers",
          Map.of());

  /** The checks ask for no search of depth 3, so it crashes only in games. */
  private static final String CRASH_AT_TIMES =
      "assert words != ['depth', '3'] or random.random() > 0.5, '"
          + SECRET_WORD
          + "'; deadline = time";

  @TempDir static Path dir;
  private static RunningLeague league;

  /** Ama's engine says a secret wherever it can. Lena's looks for the league's files. */
  @BeforeAll
  static void play() throws IOException {
    league = new RunningLeague(dir).set("deadline", "2099-01-01T00:00Z");
    league.write(
        "roster.csv",
        "name,email,id\nAma Owusu,ama@example.edu,s4810071\nLena Novak,lena@example.edu,s4810072\n");
    // Open to all, so that nothing but the sandbox is in the way.
    for (Path folder : List.of(dir, Files.createDirectory(league.out()))) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    }
    league.deeperThanTheChecks().start();
    String talkative =
        starterWith(
                "print('"
                    + SECRET_WORD
                    + "', file=sys.stderr, flush=True); send('info depth 3 score cp 424242')")
            .replace("Python starter", SECRET_WORD)
            .replace("deadline = time", CRASH_AT_TIMES);
    assertThat(league.submit(league.link(AMA), SECRET_WORD + ".py", talkative))
        .contains("now plays");
    String curious =
        starterWith(
            "import os; print('sees', [os.path.exists(path) for path in (__file__, '%1$s/out/links.csv', '%1$s/out/league.db', '%1$s/out/builds/2', '%1$s/roster.csv')], file=sys.stderr, flush=True)"
                .formatted(dir));
    assertThat(league.submit(league.link(LENA), "engine.py", curious)).contains("now plays");
    league.awaitIdle();
  }

  @AfterAll
  static void stop() {
    league.close();
  }

  @Test
  void everyPrivateRouteRefusesAllButItsOwnKindOfLink() {
    String guessed = "#" + "0".repeat(32);
    String hashOfALink = "#" + Hashes.ofText(secret(league.link(AMA)));
    String before = whatRoutesCanChange();

    for (String link : List.of("", "#", guessed, hashOfALink, league.teacherLink())) {
      assertRefused(new StudentRoutes(null).all(), link);
      league.upload(link, "", Map.of("engine.py", Starter.PYTHON.text())).refusedWith(401);
    }
    for (String link :
        List.of("", "#", guessed, hashOfALink, league.link(LENA), league.link(AMA))) {
      assertRefused(new TeacherRoutes(null, null).all(), link);
      assertRefused(new FinalRoutes(null, null).all(), link);
      league
          .send(link, "api/teacher/final/sheet", Map.of("sheet.csv", "Name,Grade\n"))
          .refusedWith(401);
    }

    assertThat(whatRoutesCanChange()).isEqualTo(before);
  }

  @Test
  void aStudentsRoutesTakeNoEntryButTheLinks() {
    String id = league.entry(AMA).get("id").getAsString();
    String query = "?id=" + id + "&entry=" + id;

    assertThat(new StudentRoutes(null).all())
        .extracting(Route::path)
        .noneMatch(path -> path.contains(":id"));
    assertThat(league.get(league.link(LENA), "api/me" + query).json().toString())
        .contains(LENA)
        .doesNotContain(AMA, SECRET_WORD);
    assertThat(league.get(league.link(LENA), "api/me/versions/1" + query).json().toString())
        .doesNotContain(SECRET_WORD);
  }

  @Test
  void aStudentSeesTheEvidenceOfTheirOwnForfeits() {
    assertThat(objects(page(AMA), "forfeits"))
        .isNotEmpty()
        .allSatisfy(
            note ->
                assertThat(note.get("text").getAsString())
                    .contains("AssertionError: " + SECRET_WORD));
  }

  @Test
  void thePublicRoutesHoldNoNameAndNoEngineOutput() {
    List<String> routes =
        new ArrayList<>(List.of("api/tournament", "api/league", "api/live", "api/games?limit=200"));
    String alias = page(AMA).get("alias").getAsString();
    for (String filter : List.of("", "&fault=crash")) {
      List<JsonObject> games =
          objects(league.get("", "api/games?entry=" + alias + filter).json(), "games");
      assertThat(games).isNotEmpty();
      games.forEach(
          game ->
              routes.addAll(
                  List.of(
                      "api/games/" + game.get("id").getAsString(),
                      "api/games/" + game.get("id").getAsString() + ".ogn")));
    }

    for (String route : routes) {
      RunningLeague.Answer answer = league.get("", route);
      assertThat(answer.status()).as(route).isEqualTo(200);
      assertThat(answer.body())
          .as(route)
          .doesNotContain(
              "Owusu",
              "Novak",
              "example.edu",
              "s481007",
              SECRET_WORD,
              "Python starter",
              "424242",
              dir.toString());
    }
    assertThat(objects(league.get("", "api/games?entry=Ama+Owusu").json(), "games")).isEmpty();
  }

  @Test
  void anEngineSeesItsOwnFilesAndNoneOfTheLeagues() {
    assertThat(List.of("links.csv", "league.db", "builds/2"))
        .allSatisfy(name -> assertThat(league.out().resolve(name)).exists());
    assertThat(objects(page(LENA), "stderr"))
        .isNotEmpty()
        .allSatisfy(
            note ->
                assertThat(note.get("text").getAsString())
                    .contains("sees [True, False, False, False, False]"));
  }

  @Test
  void noSecretIsInTheDatabaseOrTheLog() throws IOException {
    List<String> secrets =
        Stream.of(league.link(AMA), league.link(LENA), league.teacherLink())
            .map(LeaguePrivacyIT::secret)
            .toList();
    String written =
        league.process().out()
            + league.process().err()
            + Awale.read(league.out().resolve("league.db"))
            + Awale.read(league.out().resolve("league.db-wal"));

    assertThat(secrets)
        .allSatisfy(
            secret ->
                assertThat(
                        List.of(written.contains(secret), written.contains(Hashes.ofText(secret))))
                    .containsExactly(false, true));
    assertThat(Files.getPosixFilePermissions(league.out().resolve("links.csv")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  /**
   * Leaves out the results: the ratings are fitted again at times, which may ask for more games.
   */
  private static String whatRoutesCanChange() {
    String entries =
        league.get(league.teacherLink(), "api/teacher").json().get("entries").toString();
    return entries.replaceAll(
            "\"(games|wins|draws|losses|forfeits|elo|eloMargin|settled)\":[^,}]*", "")
        + page(AMA).get("challenges");
  }

  private static void assertRefused(List<Route> routes, String link) {
    String id = league.entry(AMA).get("id").getAsString();
    assertThat(routes)
        .filteredOn(route -> route.path().startsWith("/api/"))
        .isNotEmpty()
        .allSatisfy(
            route -> {
              String path = route.path().substring(1).replace(":id", id).replace(":number", "1");
              assertThat(
                      (route.method().equals("GET")
                              ? league.get(link, path)
                              : league.post(link, path, BODY))
                          .refusedWith(401))
                  .contains("not valid");
            });
  }

  private static JsonObject page(String name) {
    return league.get(league.link(name), "api/me").json();
  }

  private static String secret(String link) {
    return link.substring(link.indexOf('#') + 1);
  }
}
