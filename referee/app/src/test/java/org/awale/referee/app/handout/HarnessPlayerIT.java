package org.awale.referee.app.handout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a student meets who writes one function for a harness of {@code init}. */
@Tag("full")
class HarnessPlayerIT {
  private static final String GO = "ucinewgame\nposition startpos\ngo movetime 150\n";

  @TempDir Path dir;

  @ParameterizedTest
  @EnumSource
  void theGuidesExamplePassesTheGuidesCheck(Starter language) throws IOException {
    InProcess.run(dir, "init", "--harness", language.label(), "--rules", "awari,seedsPerPit=3")
        .succeeded();
    String guide = Awale.read(dir.resolve("student.md"));
    Path file = dir.resolve(found("cd (\\S+)", guide)).resolve(language.playerFile());
    String function = "(?s)(def|static int|int) choose_?[mM]ove\\(.*";
    Files.writeString(
        file,
        Awale.read(file).replaceFirst(function, "")
            + found("(?s)```\\w+\n(.*?)```", guide)
            + (language == Starter.JAVA ? "}" : ""));

    String[] check = (found(" {4}awale (check .*)", guide) + " --margin-ms 5000").split(" ", -1);
    Awale.Ended ended = InProcess.run(file.getParent(), check).succeeded();

    assertThat(ended.out()).contains("PASSED");
    assertThat(ended.err()).doesNotContain("untouched");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return 7                | returned 7, which is not one of the legal moves [0, 1, 2, 3, 4, 5]
          return "C"              | returned 'C'
          return True             | returned True
          pass                    | returned None
          position.pits[0] = 0    | player.py", line 2
          position.side = 1       | cannot assign to field 'side'
          return int(input())     | EOFError
          exit(0)                 | choose_move stopped with an error
          yield 0; yield 9        | yielded 9
          yield 0; 1 / 0          | ZeroDivisionError
          yield from []           | had yielded no move
          """)
  void aMistakeInPythonIsNamed(String body, String message) throws IOException {
    Awale.Ended ended = python(body).send(GO + "isready\n");
    assertThat(ended.failedWith(1))
        .contains("choose_move", message)
        .doesNotContain("awale_loop", "awale_runner");
    assertThat(ended.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          yield 1; yield 2
          yield 1; return 2
          yield 1; yield 2; exec('while True: pass')
          yield 1; yield from itertools.repeat(2)
          yield 2; time.sleep(600); yield 3
          yield 2; sum(range(10 ** 14)); yield 3
          yield 2; exec('while True:\\n try: time.sleep(0.001)\\n except: pass')
          time.sleep(0.2); yield 2; yield 3
          return (move for move in (1, 2))
          """)
  void aGeneratorsLastMoveInTimeIsPlayed(String body) throws IOException {
    Awale.Ended ended = python("import itertools, time; " + body).send(GO + "go movetime 150\n");
    assertThat(ended.succeeded().out()).isEqualTo("bestmove C\nbestmove C\n");
  }

  @Test
  void aGeneratorThatIsInterruptedKeepsWhatItHasStored() throws IOException {
    HarnessFolder folder =
        python("calls.append(1); yield len(calls); exec('while True: pass')\ncalls = []");
    assertThat(folder.send("go movetime 500\ngo movetime 50\n").succeeded().out())
        .isEqualTo("bestmove B\nbestmove C\n");
  }

  @Test
  void whatPythonPrintsIsNoAnswer() throws IOException {
    HarnessFolder folder =
        python("import os; os.system('echo bestmove A'); return 2\nprint('bestmove B', end='')");
    Awale.Ended ended = folder.send(GO).succeeded();
    assertThat(ended.out()).isEqualTo("bestmove C\n");
    assertThat(ended.err()).contains("bestmove A", "bestmove B");
  }

  @Test
  void aMistakeInJavaIsNamed() throws IOException {
    String player =
        """
        class Player {
          static int chooseMove(awale.Position position, long deadline) {
            if (position.plies == 0) java.util.Arrays.fill(position.pits, 0);
            if (position.plies == 2) return position.pits[12];
            if (position.plies == 3) System.exit(1);
            return 2;
          }
        }
        """;
    HarnessFolder folder = HarnessFolder.build(dir, Starter.JAVA, Rules.DEFAULT, player);
    assertMistakesAreNamed(folder, "chooseMove", "Player.java:4");
  }

  @Test
  void aMistakeInCIsNamed() throws IOException {
    String player =
        """
        #include <stdlib.h>
        #include "awale.h"
        int choose_move(const Position *position, double deadline) {
          if (position->plies == 0) ((Position *)position)->pits[2] = 0;
          if (position->plies == 2) return *(volatile int *)8;
          if (position->plies == 3) exit(1);
          return 2;
        }
        """;
    HarnessFolder folder = HarnessFolder.build(dir, Starter.C, Rules.DEFAULT, player);
    assertMistakesAreNamed(folder, "choose_move", "choose_move crashed");
  }

  private static void assertMistakesAreNamed(HarnessFolder folder, String function, String crash)
      throws IOException {
    Awale.Ended ended = folder.send(GO + "go depth 1\nposition startpos moves A\ngo depth 1\n");
    assertThat(ended.out()).isEqualTo("bestmove C\nbestmove C\n");
    assertThat(ended.failedWith(1))
        .contains(function + " changed the position", function + " returned 2", "6, 7, 8, 9");
    assertThat(folder.send("position startpos moves Aa\ngo depth 1\n").err()).contains(crash);
    assertThat(folder.send("position startpos moves AaB\ngo depth 1\n").err())
        .contains("ended inside " + function);
  }

  private HarnessFolder python(String body) throws IOException {
    String player = "def choose_move(position, deadline):\n    " + body + "\n";
    return HarnessFolder.build(dir, Starter.PYTHON, Rules.DEFAULT, player);
  }

  private static String found(String pattern, String text) {
    Matcher match = Pattern.compile(pattern).matcher(text);
    assertThat(match.find()).as(pattern).isTrue();
    return match.group(1);
  }
}
