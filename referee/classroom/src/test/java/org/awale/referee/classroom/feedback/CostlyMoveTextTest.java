package org.awale.referee.classroom.feedback;

import static org.assertj.core.api.Assertions.assertThat;

import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostlyMoveTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          awale                    | -S
          codingame                | -S --rules "codingame"
          abapa,playOut=true       | -S --rules "abapa,playOut=true"
          awari,maxPlies=30        | -S --rules "awari,maxPlies=28"
          """)
  void theCommandHasTheRulesAndTheMovesThatAreLeft(String rules, String end) {
    Game game = new Game(Rules.parse(rules)).play("Ff");
    assertThat(CostlyMoveText.explainCommand(game))
        .startsWith("awale engine explain " + game.position())
        .endsWith(end);
  }
}
