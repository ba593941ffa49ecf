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
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of uploads that have faults, from the league's answer to the final's feedback. */
class LeagueFailuresIT {
  private static final String AMA = "Ama Owusu";
  private static final String LENA = "Lena Novak";
  private static final String OMAR = "Omar Haddad";

  @TempDir Path dir;

  @Test
  void aHarmlessFaultPlaysAndAFailedUploadGetsItsFeedback() throws IOException {
    try (RunningLeague league = new RunningLeague(dir)) {
      league.set("rounds", 1).set("grading", Map.of("rungs", Map.of("random", 100))).start();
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

    Awale.run(dir, "run", "league-final.json", "--out", "final").succeeded();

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
  }

  @Test
  void aMakefileThatFailsIsNamedInTheReport() {
    try (RunningLeague league = new RunningLeague(dir).start()) {
      Map<String, String> files =
          Map.of("engine.c", Starter.C.text(), "Makefile", "engine:\n\tno-such-cc engine.c\n");
      league.upload(league.link(AMA), "", files).json();

      RunningLeague.eventually()
          .until(
              () -> league.get(league.link(AMA), "api/me/versions/1").body().contains("passed,"));
      assertThat(league.get(league.link(AMA), "api/me/versions/1").body())
          .contains("Not built as written", "no-such-cc");
    }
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
