package org.awale.referee.app.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.starterWith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What becomes of uploads that are late and have faults, from the league's answer to the final's
 * feedback.
 */
@Tag("full")
class LeagueFailuresIT {
  private static final String AMA = "Ama Owusu";
  private static final String LENA = "Lena Novak";
  private static final String OMAR = "Omar Haddad";

  @TempDir Path dir;

  @Test
  void aHarmlessFaultPlaysAndAFailedUploadGetsItsFeedback() throws IOException {
    try (RunningLeague league = new RunningLeague(dir)) {
      league.set("deadline", "2020-01-01T00:00Z").setOwn("late", "mark");
      league
          .set("rounds", 1)
          .set("seed", 1)
          .set("grading", Map.of("rungs", Map.of("random", 100)))
          .serve();
      assertThat(
              league.submit(
                  league.link(AMA), "engine.py", starterWith("send('info score cp 0 pv 3 9')")))
          .contains("WARN  reports no illegal pv", "PASSED", "now plays");
      assertThat(league.submit(league.link(AMA), "engine.py", "last_minute_slip"))
          .contains("has failed");
      assertThat(league.submit(league.link(LENA), "engine.c", "int main( { forgotten\n"))
          .contains("has failed");
      assertThat(league.submit(league.link(OMAR), "engine.zip", "no archive"))
          .contains("has failed");
      assertThat(league.run("--final").succeeded().err()).contains("3 engines will play");
    }

    InProcess.run(dir, "run", "league-final.json", "--out", "final").succeeded();

    assertThat(textUnder("intake"))
        .contains(LENA, OMAR)
        .doesNotContainIgnoringCase("not submitted");
    assertThat(textUnder("feedback")).contains("forgotten");
    assertThat(List.of(textUnder("intake"), textUnder("feedback")))
        .allSatisfy(
            text ->
                assertThat(text)
                    .containsOnlyOnce("Version 1 played. The latest upload, version 2, failed")
                    .contains("last_minute_slip"));
    assertThat(Awale.read(dir.resolve("final/grades.csv")))
        .doesNotContainIgnoringCase("not submitted");
    assertThat(
            Awale.read(dir.resolve("final/grades.csv")).lines().filter(line -> line.contains(AMA)))
        .singleElement()
        .asString()
        .containsPattern("(?i)late|yes|true");
  }

  /** Returns all that the final has written under names that begin so. */
  private String textUnder(String name) throws IOException {
    Path results = dir.resolve("final");
    try (Stream<Path> files = Files.walk(results)) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> results.relativize(file).toString().startsWith(name))
          .filter(file -> !file.toString().endsWith(".zip"))
          .map(Awale::read)
          .collect(Collectors.joining("\n"));
    }
  }
}
