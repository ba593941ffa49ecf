package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands write where they are told to, for a class of one late student. */
@DisabledOnOs(OS.WINDOWS)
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
         "format": "ladder", "rounds": 1, "timeControl": "depth=1",
         "engines": [{"name": "random", "builtin": "random"}],
         "grading": {"rank": 50, "latePenalty": 10}}
        """);
    run("run t.json --out out").succeeded();
  }

  private static Awale.Ended run(String line) {
    return Awale.run(dir, line.split(" ", -1));
  }

  /** Runs a script in which "$@" is the command. */
  private static Awale.Ended inShell(String script, String line) {
    List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
    command.addAll(Awale.command(line.split(" ", -1)));
    try (Awale.Running running = Awale.start(dir, command)) {
      return running.end();
    }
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
    String reader = "rm -f pipe; mkfifo pipe; cat pipe > got & \"$@\" && test -p pipe && wait";
    inShell(reader + " || { kill $!; exit 1; }", command + "pipe").succeeded();

    assertThat(run(command + "-").succeeded().out())
        .isNotBlank()
        .isEqualTo(Awale.read(dir.resolve("got")));
    assertThat(dir.resolve("-")).doesNotExist();
  }

  @Test
  void aMatchsGamesGoToStdoutAlone() {
    Awale.Ended match =
        run("match builtin:random builtin:greedy --tc depth=1 --rounds 1 --out m -pgnout file=-");

    assertThat(match.succeeded().out()).startsWith("[Variant ").doesNotContain("Points");
    assertThat(match.err()).contains("Points");
  }

  @Test
  void stdoutTakesOneFile() {
    assertThat(run(GRADES + "- --gradescope -").failedWith(2)).contains("two flags write to");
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
