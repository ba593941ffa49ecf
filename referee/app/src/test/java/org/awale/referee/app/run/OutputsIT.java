package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands write where they are told to, for a class of one late student. */
@DisabledOnOs(OS.WINDOWS)
@Tag("full")
class OutputsIT {
  private static final String GRADES = "grades out --into roster.csv --out ";

  @TempDir static Path dir;

  @BeforeAll
  static void playAClass() throws IOException {
    Path entries = Files.createDirectory(dir.resolve("entries"));
    Files.writeString(entries.resolve("ama.py"), Starter.PYTHON.text());
    Files.writeString(dir.resolve("roster.csv"), "name,late\nama,yes\n");
    Files.writeString(
        dir.resolve("t.json"),
        """
        {"submissions": "entries", "site": "none", "roster": "roster.csv", "sandbox": "off",
         "format": "ladder", "rounds": 1, "seed": 1, "maxPlies": 10, "concurrency": 1, "timeControl": "depth=1",
         "engines": [{"name": "random", "builtin": "random"}],
         "grading": {"rank": 50, "latePenalty": 10}}
        """);
    run("run t.json --out out").succeeded();
  }

  private static Awale.Ended run(String line) {
    return InProcess.run(dir, line.split(" ", -1));
  }

  /** Only a process of its own has the descriptor that "-" names. */
  private static Awale.Ended runWithStdout(String line) {
    return Awale.run(dir, line.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        GRADES,
        "grades out --gradescope ",
        "export out --positions ",
        "report out --public ",
        "annotate out/games.ogn --nodes 1 --out "
      })
  void stdoutGetsWhatAPipeGetsAndNothingElse(String command) {
    Awale.start(dir, List.of("sh", "-c", "rm -f pipe; mkfifo pipe")).end().succeeded();
    String piped;
    try (Awale.Running reader = Awale.start(dir, List.of("cat", "pipe"))) {
      run(command + "pipe").succeeded();
      Awale.start(dir, List.of("test", "-p", "pipe")).end().succeeded();
      piped = reader.end().succeeded().out();
    }

    assertThat(runWithStdout(command + "-").succeeded().out()).isNotBlank().isEqualTo(piped);
    assertThat(dir.resolve("-")).doesNotExist();
  }

  @Test
  void aMatchsGamesGoToStdoutAlone() {
    Awale.Ended match =
        runWithStdout(
            "match builtin:random builtin:greedy --tc depth=1 --rounds 1 --concurrency 1 --out m -pgnout file=-");

    assertThat(match.succeeded().out()).startsWith("[Variant ").doesNotContain("Points");
    assertThat(match.err()).contains("Points");
  }

  @Test
  void stdoutTakesOneFile() {
    assertThat(runWithStdout(GRADES + "- --gradescope -").failedWith(2))
        .contains("two flags write to");
  }

  @Test
  void aLinkDoesNotLeadIntoADatabase() throws IOException {
    Files.createSymbolicLink(dir.resolve("db"), Path.of("tournament.db"));

    assertThat(run(GRADES + "db").failedWith(2)).contains("would overwrite");
  }

  @Test
  void gradesSayWhatLatenessHasCost() {
    assertThat(run("grades out").succeeded().err())
        .contains("already taken 10% off", "ama 5.0", "Canvas", "Moodle");
  }
}
