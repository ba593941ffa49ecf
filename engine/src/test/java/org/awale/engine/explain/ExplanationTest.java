package org.awale.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplanationTest {
  private static final Tablebase TABLE = Tablebase.builtIn(RuleSet.AWALE);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          1-0-0-0-2-1-0-0-0-0-0-0-22-22-S | 2-1 trap: E forces a, and then F takes 2 seeds from b.
          0-0-0-0-0-0-0-0-0-0-3-1-22-22-N | 3-1 trap: f forces A, and then e takes 2 seeds from B.
          1-0-0-0-2-1-0-0-0-0-0-0-22-22-S | South must feed it, from E and F.
          1-0-0-0-2-1-0-0-0-0-0-0-22-22-S | South ends +2 seeds ahead: proved.
          0-0-0-0-0-13-0-1-5-0-0-0-15-14-S | Its last seed lands in b and takes 5 seeds from a and b.
          12-0-0-0-0-0-4-0-0-0-0-0-16-16-S | lands in B, at home; it needs 5 more
          0-1-0-0-0-1-1-0-0-0-0-0-23-22-S | The game is over
          0-4-0-0-0-1-1-0-0-0-0-0-21-21-S | grand slam: takes nothing
          1-2-0-0-5-4-0-0-0-0-3-0-17-16-S | North threatens e, taking 5 seeds from A and B.
          1-2-0-0-5-4-0-0-0-0-3-0-17-16-S | B parries: it empties B.
          1-2-0-0-5-4-0-0-0-0-3-0-17-16-S | A parries: it raises B to 3.
          1-2-0-0-5-5-0-0-0-0-3-0-16-16-S | F parries: it adds to e, which then overshoots.
          1-2-0-0-5-5-0-0-0-0-3-0-16-16-S | South has more seeds to move and threaten with: 13 against 3.
          0-0-0-2-0-0-0-0-0-0-1-1-22-22-S | South has 1 move, and seeds for 2 in a row
          0-0-0-2-0-0-0-0-0-0-1-1-22-22-S | South keeps 2 seeds.
          """)
  void namesTheIdea(String fen, String sentence) {
    assertThat(String.join("\n", explain(Game.from(Fen.parse(fen)), Rules.AWALE)))
        .contains(sentence);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          grandSlam=captures    | 0-4-0-0-0-1-1-0-0-0-0-0-21-21-S  | grand slam: takes 2
          grandSlam=captures    | 1-0-0-0-0-0-0-4-0-0-0-1-21-21-S  | North threatens f, taking 2 seeds from A.
          awari                 | 0-4-0-0-0-1-1-0-0-0-0-0-21-21-S  | F  is a grand slam, which is forbidden
          awari                 | 1-0-0-0-0-17-1-0-0-0-0-0-15-14-S | a grand slam, which is forbidden.
          awari                 | 0-0-0-0-0-1-1-0-0-0-0-0-23-23-S  | grand slam: takes 2
          codingame,maxPlies=2  | 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S    | after 2 more moves, and then the seeds on the board count for nobody.
          awari,fewSeeds=6      | 0-4-0-0-0-1-1-0-0-0-0-0-20-22-S  | by indetermination: South 20, North 22.
          seedsPerPit=6         | 0-0-0-0-0-71-1-0-0-0-0-0-0-0-S   | F is a granary of 71 seeds.
          """)
  void followsTheHouseRules(String words, String fen, String sentence) {
    Rules rules = Rules.parse(words);
    assertThat(String.join("\n", explain(Game.from(Fen.parse(fen, rules)), rules)))
        .contains(sentence);
  }

  @Test
  void quotesNoTableOfOtherRules() {
    Rules rules = Rules.parse("leftovers=uncounted");
    Game game = Game.from(Fen.parse("1-0-0-0-2-1-0-0-0-0-0-0-22-22-S", rules));
    assertThat(explain(game, rules)).doesNotContain("Endgame table");
  }

  @ParameterizedTest
  @ValueSource(strings = {"awale", "awari,seedsPerPit=3", "grandSlam=captures,seedsPerPit=6"})
  void scoresEveryLegalMoveThroughoutRandomGames(String words) {
    Random random = new Random(1);
    Rules rules = Rules.parse(words);
    for (int round = 0; round < 3; round++) {
      for (Game game = Game.from(rules.start()); game.ending(rules).isEmpty(); ) {
        Position position = game.position();
        String legal = position.legalLetters();
        assertThat(explain(game, rules).stream().filter(line -> line.contains(" depth ")))
            .as("%s", position)
            .extracting(line -> line.substring(2, 3))
            .containsExactlyInAnyOrder(legal.split("(?<=.)(?=.)", -1));
        game = game.play(String.valueOf(legal.charAt(random.nextInt(legal.length()))));
      }
    }
  }

  private static List<String> explain(Game game, Rules rules) {
    Settings settings = new Settings().rules(rules).hashMegabytes(1).tablebase(TABLE);
    return Explanation.of(game, settings, Limits.NONE.withDepth(3));
  }
}
