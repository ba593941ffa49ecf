package org.awale.referee.app.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.eventually;
import static org.awale.referee.app.testing.RunningLeague.objects;
import static org.awale.referee.app.testing.RunningLeague.starterWith;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A league from its first week to the grades, through real HTTP. */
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
    league =
        new RunningLeague(dir)
            .set("rounds", 4)
            .set("grading", Map.of("rungs", Map.of("random", 60, "greedy", 40)));
    league.write("roster.csv", ROSTER);
  }

  @AfterEach
  void stop() {
    league.close();
  }

  @Test
  void aTermEndsInAGradeSheet() throws IOException {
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
    league.start();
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
    league.set("deadline", Instant.now().toString()).start();
    assertThat(submit(links.get(OMAR), starters.resolve("python")).failedWith(1))
        .contains("The deadline has passed");
    assertThat(league.post(links.get(AMA), "api/me/choice", Map.of("version", 1)).refusedWith(403))
        .contains("deadline");

    assertThat(league.run("--final").succeeded().err())
        .contains("2 engines will play", "Nothing uploaded: " + OMAR);
    Awale.run(dir, "run", "league-final.json", "--out", "final").succeeded();
    league.write(
        "sheet.csv",
        "Name,Email,Grade\n"
            + AMA
            + ",ama@example.edu,\n"
            + TOMAS
            + ",tomas@example.edu,\n"
            + OMAR
            + ",omar@example.edu,\n");
    Awale.run(dir, "grades", "final", "--into", "sheet.csv", "--out", "grades.csv").succeeded();
    assertThat(Awale.read(dir.resolve("grades.csv")))
        .containsPattern("ama@example.edu,[0-9]")
        .containsPattern("tomas@example.edu,[0-9]");
    try (ZipFile chosen =
        new ZipFile(dir.resolve("league-final/entries/" + AMA + "/submission.zip").toFile())) {
      assertThat(chosen.getInputStream(chosen.getEntry("mine/engine.py")))
          .hasContent(starterWith(GREEDY));
    }
  }

  @Test
  void aStudentLearnsFromTheirGamesAndGoesBack() {
    String link = league.start().link(AMA);
    league.submit(
        link, "engine.py", starterWith("print('thinking hard', file=sys.stderr, flush=True)"));
    league.awaitIdle();
    JsonObject page =
        eventually()
            .until(
                () -> league.get(link, "api/me").json(),
                json -> !json.getAsJsonArray("costlyMoves").isEmpty());
    assertThat(objects(page, "stderr"))
        .isNotEmpty()
        .allSatisfy(note -> assertThat(note.get("text").getAsString()).contains("thinking hard"));
    assertThat(objects(page, "losses"))
        .isNotEmpty()
        .allSatisfy(
            game ->
                assertThat(game.get(game.get("winner").getAsString()).getAsString())
                    .isIn("random", "greedy"));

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
    assertThat(league.post(link, "api/me/challenges", Map.of("opponent", TOMAS)).refusedWith(400))
        .contains("No other engine");

    league.submit(link, "engine.py", starterWith("pass"));
    JsonObject back = league.post(link, "api/me/choice", Map.of("version", 1)).json();
    assertThat(objects(back, "versions"))
        .extracting(version -> version.get("playing").getAsBoolean())
        .containsExactly(true, false);
    assertThat(league.post(link, "api/me/choice", Map.of("version", 3)).refusedWith(400))
        .contains("no version 3");
  }

  @Test
  void theTeacherExtendsWithdrawsAndReplaces() {
    league.set("deadline", "2020-01-01T00:00Z").start();
    String teacher = league.teacherLink();
    String old = league.link(AMA);
    String route = "api/teacher/entries/" + league.entry(AMA).get("id").getAsString();

    assertThat(
            league
                .post(teacher, route + "/deadline", Map.of("deadline", "2099-01-01 12:00"))
                .refusedWith(400))
        .contains("zone");
    for (String year : List.of("+020991", "+999999999")) {
      assertThat(
              league
                  .post(teacher, "api/teacher/deadline", Map.of("deadline", year + "-01-01T12:00Z"))
                  .refusedWith(400))
          .contains("four digits");
    }
    league.post(teacher, route + "/deadline", Map.of("deadline", "2099-01-01 12:00 UTC")).json();
    assertThat(league.submit(old, "engine.py", Starter.PYTHON.text()))
        .contains("now plays")
        .doesNotContain("late");
    league.upload(league.link(OMAR), "", Map.of("engine.py", "")).refusedWith(403);

    Map<String, String> links = new HashMap<>(league.links());
    links.put(
        AMA, league.post(teacher, route + "/link", Map.of()).json().get("link").getAsString());
    assertThat(league.links()).isEqualTo(links);
    league.get(old, "api/me").refusedWith(401);
    assertThat(objects(league.get(links.get(AMA), "api/me").json(), "versions")).hasSize(1);

    league.post(teacher, route + "/withdrawal", Map.of("withdrawn", true)).json();
    assertThat(objects(league.awaitIdle(), "standings")).hasSize(2);
    assertThat(league.upload(links.get(AMA), "", Map.of("engine.py", "")).refusedWith(403))
        .contains("withdrawn");
    league.post(teacher, route + "/withdrawal", Map.of("withdrawn", false)).json();
    eventually()
        .until(() -> objects(league.get("", "api/tournament").json(), "standings").size() == 3);
  }

  @Test
  void anExtensionForEverybodyHoldsForThoseWhoJoinLater() {
    String extended = "2099-01-01T12:00:00Z";
    league.set("deadline", "2020-01-01T00:00Z").start();
    league.write("roster.csv", "name,id\n" + AMA + ",71\n");
    eventually().until(() -> league.links().size() == 1);
    league.post(league.teacherLink(), "api/teacher/deadline", Map.of("deadline", extended)).json();

    league.write("roster.csv", ROSTER + "Greta;;74\r\n");
    eventually()
        .until(() -> league.get(league.teacherLink(), "api/teacher").body().contains("Greta"));
    league.close();
    league.write("roster.csv", ROSTER + "Greta;;74\r\nHugo;;75\r\n");
    league.start();

    assertThat(List.of(AMA, OMAR, "Greta", "Hugo"))
        .allSatisfy(
            name ->
                assertThat(league.entry(name).get("deadline").getAsString())
                    .as(name)
                    .isEqualTo(extended));
    assertThat(league.get("", "api/league").json().get("deadline").getAsString())
        .isEqualTo(extended);
    assertThat(league.submit(league.link("Hugo"), "engine.py", Starter.PYTHON.text()))
        .contains("now plays");
  }

  @Test
  void aSingleFileKeepsItsNameInWhatItsStudentReads() {
    String link = league.start().link(AMA);

    assertThat(league.submit(link, "my $1 bot.c", "int main( {\n"))
        .contains("Main file: my $1 bot.c", "my $1 bot.c:1:")
        .doesNotContain("submission.c");
    league.submit(link, "bot.py", starterWith("import traceback; traceback.print_stack(limit=1)"));

    assertThat(
            eventually()
                .until(
                    () -> objects(league.get(link, "api/me").json(), "stderr"),
                    notes -> !notes.isEmpty())
                .toString())
        .contains("/bot.py")
        .doesNotContain("submission.py");
  }

  @Test
  void aSignalToStopLosesNoGameToAnybody() throws InterruptedException {
    String link = league.setOwn("eloMargin", 10).start().link(AMA);
    league.submit(link, "engine.py", starterWith("import time; time.sleep(0.01)"));
    eventually()
        .until(() -> league.entry(AMA).getAsJsonObject("chosen").get("games").getAsInt() > 0);

    league.process().process().destroy();

    // The guide's systemd unit takes this status for a success.
    assertThat(league.process().process().waitFor()).isEqualTo(143);
    assertThat(league.start().get("", "api/tournament").json().get("forfeitedGames").getAsInt())
        .isZero();
  }

  @Test
  void aLateUploadIsMarkedIfTheFileSaysSo() {
    league.set("deadline", "2020-01-01T00:00Z").setOwn("late", "mark").start();

    assertThat(league.submit(league.link(AMA), "engine.py", Starter.PYTHON.text()))
        .contains("marked late");
    assertThat(league.run("--final").succeeded().err()).contains("Late: " + AMA);
    Awale.run(dir, "run", "league-final.json", "--out", "final").succeeded();
    assertThat(
            Awale.read(dir.resolve("final/grades.csv")).lines().filter(line -> line.contains(AMA)))
        .singleElement()
        .asString()
        .containsPattern("(?i)late|yes|true");
  }

  @Test
  void theRosterIsFollowedWithoutARestart() {
    Map<String, String> before = league.start().links();

    league.write("roster.csv", "\"unfinished");
    eventually()
        .until(
            () ->
                league
                    .get(league.teacherLink(), "api/teacher")
                    .body()
                    .contains("the roster stays as it was"));
    assertThat(league.links()).isEqualTo(before);

    league.write(
        "roster.csv",
        "name,id,email\nGreta Lindqvist,74\nAma Mensah,71,ama@example.edu\n" + TOMAS + ",72\n");
    Map<String, String> after =
        eventually().until(league::links, links -> links.containsKey("Greta Lindqvist"));
    assertThat(after)
        .hasSize(3)
        .containsEntry("Ama Mensah", before.get(AMA))
        .containsEntry(TOMAS, before.get(TOMAS));
    assertThat(league.get(after.get("Greta Lindqvist"), "api/me").json().get("name").getAsString())
        .isEqualTo("Greta Lindqvist");
    league.get(before.get(OMAR), "api/me").refusedWith(401);

    league.write("roster.csv", ROSTER);
    eventually().until(() -> league.get(before.get(OMAR), "api/me").status() == 200);
    assertThat(league.links()).isEqualTo(before);
  }

  @Test
  void aTeacherReplacesTheirOwnLinkByDeletingItsFile() throws IOException {
    String old = league.start().teacherLink();
    league.close();
    Files.delete(league.out().resolve("teacher-link.txt"));

    league.start().get(old, "api/teacher").refusedWith(401);
    league.get(league.teacherLink(), "api/teacher").json();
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
    return Awale.run(dir, "submit", link, path.toString());
  }

  private static List<Double> ratingsOfRungs(List<JsonObject> standings) {
    return standings.stream()
        .filter(row -> row.get("rank").getAsInt() == 0)
        .map(row -> row.get("elo").getAsDouble())
        .toList();
  }
}
