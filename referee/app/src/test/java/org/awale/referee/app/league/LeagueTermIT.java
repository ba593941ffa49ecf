package org.awale.referee.app.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.eventually;
import static org.awale.referee.app.testing.RunningLeague.objects;
import static org.awale.referee.app.testing.RunningLeague.starterWith;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A league from its first week to the grades, through real HTTP. */
@Tag("full")
class LeagueTermIT {
  private static final String AMA = "Ama Owusu";
  private static final String TOMAS = "Tom\u00e1s \u00c1lvarez";
  private static final String OMAR = "Omar Haddad";
  private static final String GREEDY =
      "return max(position.legal_moves(), key=lambda move: position.play(move).stores[position.side])";

  /** As Excel saves it where the comma is the decimal mark. */
  private static final String ROSTER =
      "\uFEFFName;Email;ID\r\n"
          + AMA
          + ";ama@example.edu;0071\r\n"
          + TOMAS
          + ";tomas@example.edu;0072\r\n"
          + OMAR
          + ";omar@example.edu;0073\r\n;;\r\n";

  @TempDir Path dir;
  private RunningLeague league;

  @BeforeEach
  void prepare() {
    league = new RunningLeague(dir);
    league.write("roster.csv", ROSTER);
  }

  @AfterEach
  void stop() {
    league.close();
  }

  @Test
  void aTermEndsInAGradeSheet() throws IOException {
    league
        .rungs("random", "greedy")
        .set("rounds", 4)
        .set("grading", Map.of("rungs", Map.of("random", 60, "greedy", 40)));
    league.set("deadline", "2099-03-01 23:59 Europe/Paris").start();
    Map<String, String> links = league.links();
    assertThat(links).containsOnlyKeys(AMA, TOMAS, OMAR);

    Path starters = Awale.ROOT.resolve("tournaments/starters");
    assertThat(submit(links.get(AMA), starters.resolve("python")).succeeded().out())
        .contains("PASSED", "Hint:", "Version 1 now plays");
    assertThat(
            league.upload(links.get(TOMAS), "?wait", Map.of("engine.c", Starter.C.text())).body())
        .contains("PASSED", "Version 1 now plays");
    Awale.Ended broken = submit(links.get(TOMAS), league.write("broken/engine.c", "int main( {\n"));
    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.out())
        .contains("error:", "int main( {", "Version 2 has failed", "Version 1 goes on playing");
    String wrong = league.url() + "me#" + "0".repeat(32);
    assertThat(submit(wrong, starters.resolve("python")).failedWith(2))
        .contains("This link is not valid")
        .doesNotContain("0".repeat(32));

    List<JsonObject> firstWeek = objects(league.awaitIdle(), "standings");
    assertThat(firstWeek)
        .hasSize(4)
        .allSatisfy(row -> assertThat(row.get("games").getAsInt()).isPositive());

    league
        .upload(
            links.get(AMA),
            "",
            Map.of("mine/engine.py", starterWith(GREEDY), "mine/notes.txt", "greedy"))
        .json();
    long played = league.get("", "api/tournament").json().get("played").getAsLong();
    league.close();
    league.serve();
    assertThat(league.links()).isEqualTo(links);
    JsonObject restarted = league.awaitIdle();
    assertThat(restarted.get("played").getAsLong()).isGreaterThan(played);
    assertThat(ratingsOfRungs(objects(restarted, "standings")))
        .hasSize(2)
        .isEqualTo(ratingsOfRungs(firstWeek));
    JsonObject comparison =
        league.get(links.get(AMA), "api/me").json().getAsJsonObject("comparison");
    assertThat(List.of(comparison.get("newer").getAsInt(), comparison.get("older").getAsInt()))
        .containsExactly(2, 1);

    league.close();
    league.set("deadline", Instant.now().toString()).serve();
    assertThat(submit(links.get(OMAR), starters.resolve("python")).failedWith(1))
        .contains("The deadline has passed");
    assertThat(league.post(links.get(AMA), "api/me/choice", Map.of("version", 1)).refusedWith(403))
        .contains("deadline");

    assertThat(league.run("--final").succeeded().err())
        .contains("2 engines will play", "Nothing uploaded: " + OMAR);
    InProcess.run(dir, "run", "league-final.json", "--out", "final").succeeded();
    league.write(
        "sheet.csv",
        "Name,Email,Grade\n"
            + AMA
            + ",ama@example.edu,\n"
            + TOMAS
            + ",tomas@example.edu,\n"
            + OMAR
            + ",omar@example.edu,\n");
    InProcess.run(dir, "grades", "final", "--into", "sheet.csv", "--out", "grades.csv").succeeded();
    assertThat(Awale.read(dir.resolve("grades.csv")))
        .containsPattern("ama@example.edu,[0-9]")
        .containsPattern("tomas@example.edu,[0-9]");
    assertThat(
            league
                .get(
                    league.teacherLink(),
                    "api/teacher/entries/" + league.entry(AMA).get("id").getAsString() + "/upload")
                .body())
        .contains("mine/engine.py");
    assertThat(dir.resolve("final/feedback.zip")).exists();
  }

  @Test
  void aStudentLearnsFromTheirGames() {
    String link = league.rungs("greedy").wholeGames().serve().link(AMA);
    league.submit(
        link,
        "bot.py",
        starterWith(
            "import traceback; print('thinking hard', traceback.format_stack(limit=1)[0].strip(), file=sys.stderr, flush=True)"));
    league.awaitIdle();
    JsonObject page =
        eventually()
            .until(
                () -> league.get(link, "api/me").json(),
                json -> !json.getAsJsonArray("costlyMoves").isEmpty());
    assertThat(objects(page, "stderr"))
        .isNotEmpty()
        .allSatisfy(
            note ->
                assertThat(note.get("text").getAsString())
                    .contains("thinking hard", "/bot.py")
                    .doesNotContain("submission.py"));
    assertThat(objects(page, "losses"))
        .isNotEmpty()
        .allSatisfy(
            game ->
                assertThat(game.get(game.get("winner").getAsString()).getAsString())
                    .isEqualTo("greedy"));

    int games = objects(page, "versions").get(0).get("games").getAsInt();
    league.post(link, "api/me/challenges", Map.of("opponent", "greedy")).json();
    eventually()
        .until(
            () ->
                objects(league.get(link, "api/me").json(), "versions")
                        .get(0)
                        .get("games")
                        .getAsInt()
                    == games + 4);
  }

  @Test
  void eachRouteThatChangesSomethingReachesTheLeague() {
    league.set("deadline", "2020-01-01T00:00Z").serve();
    String teacher = league.teacherLink();
    String route = "api/teacher/entries/" + league.entry(AMA).get("id").getAsString();

    league.post(teacher, "api/teacher/deadline", Map.of("deadline", "2098-01-01 12:00 UTC")).json();
    league.post(teacher, route + "/deadline", Map.of("deadline", "2099-01-01 12:00 UTC")).json();
    assertThat(Stream.of(OMAR, AMA).map(name -> league.entry(name).get("deadline").getAsString()))
        .containsExactly("2098-01-01T12:00:00Z", "2099-01-01T12:00:00Z");
    String link = league.post(teacher, route + "/link", Map.of()).json().get("link").getAsString();
    assertThat(league.post(link, "api/me/choice", Map.of("version", 3)).refusedWith(400))
        .contains("no version 3");
    league.post(teacher, route + "/withdrawal", Map.of("withdrawn", true)).json();
    assertThat(league.upload(link, "", Map.of("engine.py", "")).refusedWith(403))
        .contains("withdrawn");

    league.write("roster.csv", ROSTER + "Greta;;74\r\n");
    eventually().until(() -> league.links().containsKey("Greta"));
    league.get(league.link("Greta"), "api/me").json();
  }

  /** The engine crashes without its option, and in a second game. */
  @Test
  void theChecksAndTheGamesHaveTheFilesOptionsRestartAndAdjudication() {
    league
        .set("options", Map.of("Word", "please"))
        .set("restart", true)
        .set("adjudication", Map.of("maxMoves", 5))
        .set("engines", List.of(Map.of("name", "random", "builtin", "random", "restart", false)))
        .wholeGames()
        .serve();
    String fussy =
        starterWith(
                "assert heard.count('setoption name Word value please') == 1 == heard.count('ucinewgame')")
            .replace(
                "send(\"uciok\")",
                "send('option name Word type string default none'); send('uciok')")
            .replace(
                "        if command == \"uci\":",
                "        heard.append(line.strip())\n        if command == \"uci\":")
            .replace("import random", "import random; heard = []");

    assertThat(league.submit(league.link(AMA), "engine.py", fussy)).contains("now plays");

    eventually()
        .until(() -> league.entry(AMA).getAsJsonObject("chosen").get("games").getAsInt() >= 4);
    assertThat(league.entry(AMA).getAsJsonObject("chosen").get("forfeits").getAsInt()).isZero();
    assertThat(objects(league.get("", "api/games").json(), "games"))
        .extracting(game -> game.get("termination").getAsString())
        .containsOnly("adjudication");
  }

  @Test
  void aSignalToStopLosesNoGameToAnybody() throws InterruptedException {
    String link = league.wholeGames().setOwn("eloMargin", 10).start().link(AMA);
    league.submit(link, "engine.py", starterWith("import time; time.sleep(0.01)"));
    eventually()
        .until(() -> league.entry(AMA).getAsJsonObject("chosen").get("games").getAsInt() > 0);

    league.process().process().destroy();

    // The guide's systemd unit takes this status for a success.
    assertThat(league.process().process().waitFor()).isEqualTo(143);
    assertThat(league.serve().get("", "api/tournament").json().get("forfeitedGames").getAsInt())
        .isZero();
  }

  @Test
  void aBackupOfARunningLeagueGoesOnWhereItWas() {
    String link = league.start().link(AMA);
    league.submit(link, "engine.py", Starter.PYTHON.text());
    league.run("--backup", "copy").succeeded();
    assertThat(league.run("--backup", "copy").failedWith(2)).contains("is there already");
    assertThat(league.run().failedWith(2)).contains("another run is using out");
    league.close();

    league.start("--out", "copy");

    league.post(link, "api/me/challenges", Map.of("opponent", "random")).json();
    eventually()
        .until(
            () ->
                objects(league.get(link, "api/me").json(), "challenges")
                        .get(0)
                        .get("gamesLeft")
                        .getAsInt()
                    == 0);
    assertThat(
            objects(league.get(link, "api/me").json(), "versions")
                .get(0)
                .get("forfeits")
                .getAsInt())
        .isZero();
  }

  private Awale.Ended submit(String link, Path path) {
    return InProcess.run(dir, "submit", link, path.toString());
  }

  private static List<Double> ratingsOfRungs(List<JsonObject> standings) {
    return standings.stream()
        .filter(row -> row.get("rank").getAsInt() == 0)
        .map(row -> row.get("elo").getAsDouble())
        .toList();
  }
}
