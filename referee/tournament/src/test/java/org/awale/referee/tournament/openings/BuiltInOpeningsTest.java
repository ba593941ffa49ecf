package org.awale.referee.tournament.openings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInOpeningsTest {
  @ParameterizedTest
  @CsvSource({"BALANCED, 1000", "DECISIVE, 50000"})
  void eachOpeningIsLegalUnderBothRulesAndLeadsToAPositionOfItsOwn(BuiltInOpenings set, int size) {
    List<Opening> openings = set.read(Rules.DEFAULT, Openings.Selection.USUAL, false).list();

    for (RuleSet rules : RuleSet.values()) {
      assertThat(
              openings.stream()
                  .map(opening -> new Game(rules.rules(), opening.start()).play(opening.moves()))
                  .filter(game -> !game.isOver())
                  .map(Game::position)
                  .distinct()
                  .count())
          .isEqualTo(size);
    }
  }
}
