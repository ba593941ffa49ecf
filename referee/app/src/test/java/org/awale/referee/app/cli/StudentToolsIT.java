package org.awale.referee.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a student runs on their own machine, in the folder that {@code init --league} writes. */
@Tag("full")
class StudentToolsIT {
  private static final String CHOICE = "random.choice(position.legal_moves())";

  @TempDir Path dir;

  @BeforeEach
  void init() {
    InProcess.run(dir, "init", ".", "--league").succeeded();
  }

  @Test
  void theLeagueRunsAsItIsWritten() {
    try (RunningLeague league = new RunningLeague(dir.resolve("scratch"))) {
      league.start(Awale.command("league", dir.resolve("league.json").toString(), "--out", "out"));

      assertThat(league.links()).containsOnlyKeys("First Student", "Second Student", "Owls");
      assertThat(league.submit(league.link("Owls"), "engine.py", Starter.PYTHON.text()))
          .contains("now plays");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      python | python3 -m unittest                                  | engine.py   | stores[self.side] += captured | stores[opponent] += captured
      java   | javac -d ../out *.java && java -cp ../out RulesTest  | Engine.java | stores[side] +=               | stores[1 - side] +=
      c      | cc -o ../test test_rules.c && ../test                | engine.c    | stores[position->side] +=     | stores[1 - position->side] +=
      """)
  void aStartersTestFindsTheWrongStore(
      String language, String command, String file, String right, String wrong) throws Exception {
    Path folder = dir.resolve("starters/" + language);
    ProcessBuilder test =
        new ProcessBuilder("sh", "-c", command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(dir.resolve("log").toFile());
    assertThat(test.start().waitFor()).as(Awale.read(dir.resolve("log"))).isZero();

    edit(folder.resolve(file), right, wrong);

    assertThat(test.start().waitFor()).isEqualTo(1);
    assertThat(Awale.read(dir.resolve("log"))).contains("FAIL");
  }

  @Test
  void aForfeitsLineRepeatsIt() throws IOException {
    Path folder = dir.resolve("starters/python");
    edit(
        folder.resolve("engine.py"),
        CHOICE,
        "position.legal_moves()[len(position.history) // 9 * 7]");
    Awale.run(
        dir,
        "match",
        "starters/python",
        "builtin:greedy",
        "--rounds",
        "1",
        "--tc",
        "depth=1",
        "--out",
        "out");
    String log;
    try (Stream<Path> logs = Files.walk(dir.resolve("out/logs"))) {
      log = Awale.read(logs.filter(Files::isRegularFile).findFirst().orElseThrow());
    }
    String line = log.lines().filter(each -> each.contains("Try it:")).findFirst().orElseThrow();

    Awale.Ended again =
        Awale.run(
            dir,
            line.substring(line.indexOf("check .")).replace(" . ", " starters/python ").split(" "));

    assertThat(again.status()).isEqualTo(1);
    assertThat(again.out())
        .as(again.err())
        .contains(
            "A  B  C  D  E  F", "> position startpos moves ", "| IndexError", "Hint: It crashed.");
  }

  @Test
  void aPositionIsAnsweredOrRefusedWithItsCause() {
    assertThat(
            Awale.run(
                    dir,
                    "check",
                    "builtin:greedy",
                    "--position",
                    "position fen 4-0-0-0-0-3-4-1-2-0-0-4-15-15-S")
                .succeeded()
                .out())
        .contains("It played F");
    assertThat(InProcess.run(dir, "check", "builtin:greedy", "--position", "CC").failedWith(2))
        .contains("--position", "other row");
  }

  @Test
  void theGradeToExpectFollowsTheGradedRungs() throws IOException {
    Files.writeString(
        dir.resolve("class.json"),
        """
        {"submissions": "not here", "rounds": 60, "timeControl": "depth=1", "grading": {"rungs": {"random": 80}, "rank": 20},
         "engines": [{"name": "random", "builtin": "random"}, {"name": "ungraded", "builtin": "greedy"}]}""");

    assertThat(
            Awale.run(dir, "check", "builtin:classic-6", "--tournament", "class.json", "--grade")
                .succeeded()
                .out())
        .containsPattern("Expect (7[6-9]|80)\\.\\d of 80 points: from \\d+ to 80")
        .contains("up to 20 more")
        .doesNotContain("ungraded");
    assertThat(InProcess.run(dir, "check", "builtin:greedy", "--grade").failedWith(2))
        .contains("--tournament");
  }

  private static void edit(Path file, String right, String wrong) throws IOException {
    assertThat(Awale.read(file)).contains(right);
    Files.writeString(file, Awale.read(file).replace(right, wrong));
  }
}
