package org.awale.referee.arbiter.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BestLinesTest {
  private final BestLines lines = new BestLines(new Game(Rules.DEFAULT), 3);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          score cp 1 pv A; score cp 2 pv Bb                                                | 2 Bb
          multipv 1 score cp 3 pv A; multipv 2 score cp 2 pv B; multipv 4 score cp 1 pv C  | 3 A, 2 B
          score cp 3 pv A; score cp 2 pv B multipv 2; score cp 5 pv Ba multipv 1           | 5 Ba, 3 A
          score cp 3 pv A; multipv 2 score cp 2 pv B; multipv 1 score cp 5 pv C            | 5 C, 3 A
          score cp 3 pv A; score cp 9 lowerbound pv B; depth 4 pv C; nodes 9 hashfull 12   | 3 A
          score cp 3 pv AaAb; score cp 4 pv a; multipv 0 score cp 5 pv B; multipv x pv C   | 3 Aa
          score cp 3 pv Aa hashfull 12; string score cp 9 pv B                             | 3 Aa
          depth 1 pv A; depth 2 pv B                                                       | B
          score cp 3; score cp 4                                                           | 4
          """)
  void keepsTheLatestExactLineOfEachOfTheBestMoves(String infos, String expected) {
    Stream.of(infos.split("; ")).forEach(info -> lines.read("info " + info));
    assertThat(shown()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A | 3 Aa, 2 Bb
          B | 2 Bb, 3 Aa
          C | 3 C, 3 Aa
          """)
  void theMoveThatIsPlayedComesFirst(String move, String expected) {
    lines.read("info multipv 1 score cp 3 pv Aa");
    lines.read("info multipv 2 score cp 2 pv Bb");
    lines.conclude(new Reply(move, new Info(1, 3, "Aa")));
    assertThat(shown()).isEqualTo(expected);
  }

  private String shown() {
    return lines.list().stream()
        .map(
            line -> ((line.score() == Info.NO_SCORE ? "" : line.score()) + " " + line.pv()).strip())
        .collect(Collectors.joining(", "));
  }
}
