package org.awale.referee.app.league;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.starterWith;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The final by its commands, again and again as the term's last changes come in. */
@Tag("full")
class RepeatedFinalIT {
  private static final String AMA = "Ama Owusu";
  private static final String LENA = "Lena Novak";

  @TempDir Path dir;

  @Test
  void onlyWhatHasChangedIsPlayed() throws IOException {
    try (RunningLeague league = new RunningLeague(dir)) {
      league
          .set("rounds", 2)
          .set(
              "grading",
              Map.of("rungs", Map.of("random", 100), "latePenaltyPerDay", 10, "nothingHandedIn", 5))
          .setOwn("late", "mark")
          .serve();
      league.submit(league.link(AMA), "engine.py", starterWith("first = 1"));
      league.submit(league.link(AMA), "engine.py", starterWith("second = 2"));
      league.submit(league.link(LENA), "engine.py", starterWith("hers = 1"));
      league.stop();
      league.set("deadline", Instant.now().toString()).serve();
      league.run("--final").succeeded();
      assertThat(play()).contains("8/8 games");
      assertThat(grade("Omar Haddad", "grade")).isEqualTo("5.0");
      String gamesOfLena = gamesOf(LENA);

      assertThat(
              league
                  .upload(league.link(LENA), "", Map.of("engine.py", starterWith("hers = 1")))
                  .body())
          .contains("the files of your version 1, which was in on time");
      league.submit(league.link(LENA), "engine.zip", "not an archive");
      play();
      assertThat(grade(LENA, "daysLate")).as("after a copy and a failure, both late").isEmpty();

      league.post(league.link(AMA), "api/me/choice", Map.of("version", 1)).json();
      play();
      assertThat(grade(AMA, "daysLate")).as("a choice after the deadline").isEqualTo("1");
      assertThat(gamesOf(LENA)).isEqualTo(gamesOfLena);
      assertThat(feedback())
          .as("the league's numbers, and not the final's")
          .contains("Version 1 played.")
          .doesNotContain("Version 2");

      league
          .post(
              league.teacherLink(),
              route(league, AMA) + "deadline",
              Map.of("deadline", "2099-01-01 12:00 UTC"))
          .json();
      league
          .post(league.teacherLink(), route(league, LENA) + "withdrawal", Map.of("withdrawn", true))
          .json();
      play();
      assertThat(grade(AMA, "daysLate")).as("after an extension").isEmpty();
      assertThat(Awale.read(dir.resolve("out-final/grades.csv"))).doesNotContain(LENA);

      league
          .post(
              league.teacherLink(), route(league, LENA) + "withdrawal", Map.of("withdrawn", false))
          .json();
      play();
      assertThat(gamesOf(LENA)).isEqualTo(gamesOfLena);

      assertThat(InProcess.run(dir, "amend", "out-final", "--adjust", AMA, "-200").failedWith(2))
          .contains("reason");
      InProcess.run(dir, "amend", "out-final", "--adjust", AMA, "-200", "--reason", "Copied")
          .succeeded();
      play();
      assertThat(grade(AMA, "grade")).isEqualTo("0.0");
    }
  }

  private String play() {
    return InProcess.run(dir, "run", "league-final.json", "--out", "out-final").succeeded().err();
  }

  private String feedback() throws IOException {
    try (ZipFile zip = new ZipFile(dir.resolve("out-final/feedback.zip").toFile())) {
      ZipEntry hers =
          zip.stream().filter(entry -> entry.getName().contains("Ama")).findFirst().orElseThrow();
      return new String(zip.getInputStream(hers).readAllBytes(), UTF_8);
    }
  }

  private static String route(RunningLeague league, String name) {
    return "api/teacher/entries/" + league.entry(name).get("id").getAsString() + "/";
  }

  /** The starter plays at random, so a game that was played again would differ. */
  private String gamesOf(String name) {
    return RunningLeague.objects(
            JsonParser.parseString(Awale.read(dir.resolve("out-final/results.json")))
                .getAsJsonObject(),
            "games")
        .stream()
        .filter(game -> game.toString().contains(name))
        .map(game -> game.get("moves").getAsString())
        .sorted()
        .reduce(String::concat)
        .orElseThrow();
  }

  private String grade(String name, String column) throws IOException {
    try (CSVParser csv =
        CSVParser.parse(
            Awale.read(dir.resolve("out-final/grades.csv")).replace("\uFEFF", ""),
            CSVFormat.DEFAULT.builder().setHeader().get())) {
      return csv.stream()
          .filter(row -> row.toList().contains(name))
          .findFirst()
          .orElseThrow()
          .get(column);
    }
  }
}
