package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import org.awale.engine.board.Game;
import org.awale.engine.board.RuleSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Students are graded against these players, so a change that fails here must be undone. */
class LadderTest {
  @ParameterizedTest
  @CsvFileSource(resources = "ladder.tsv", delimiter = '\t', numLinesToSkip = 1)
  void eachRungPlaysItsRecordedGame(
      PlayerKind kind, int depth, int seed, RuleSet rules, boolean playOut, String moves) {
    Settings settings = new Settings().seed(seed).rules(rules.rules().withPlayOut(playOut));
    Function<Game, String> rung = PlayerFixtures.mover(kind, settings, depth);
    assertThat(PlayerFixtures.out(Game.START, settings, rung, rung)).isEqualTo(moves);
  }

  @Test
  void classicDependsOnNeitherEarlierSearchesNorSettings() {
    Player used = PlayerKind.CLASSIC.create();
    Settings other = PlayerFixtures.small().threads(2).level(1).seed(9);
    Limits limits = Limits.NONE.withDepth(9);
    PlayerFixtures.line(used, Game.START.play("Ff"), other, limits.withDepth(12));
    assertThat(PlayerFixtures.line(used, Game.START, other, limits))
        .isEqualTo(
            PlayerFixtures.line(PlayerKind.CLASSIC.create(), Game.START, new Settings(), limits));
  }

  @Test
  void greedyTakesTheLargestCapture() {
    Game game = PlayerFixtures.at("1-1-1-1-2-2-1-2-0-0-0-4-16-17-S");
    for (int seed = 0; seed < 10; seed++) {
      assertThat(PlayerFixtures.mover(PlayerKind.GREEDY, new Settings().seed(seed), 1).apply(game))
          .isEqualTo("F");
    }
  }
}
