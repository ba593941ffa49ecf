package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.awale.engine.board.Game;
import org.awale.engine.board.RuleSet;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Test;

class TableMovesTest {
  /** The table holds the draw by A. That F holds it too takes many positions to prove. */
  private final Game game = PlayerFixtures.at("1-0-0-1-0-1-0-1-0-1-0-0-24-19-S");

  private final Settings settings =
      PlayerFixtures.small().tablebase(Tablebase.builtIn(RuleSet.AWALE));

  @Test
  void aLongProofOfADrawIsGivenUpWhenTheSearchMustStop() {
    SearchControl stopped = SearchControl.started();
    stopped.stop();

    assertThat(firstMove(SearchControl.started())).isEqualTo('F');
    assertThat(firstMove(stopped)).isEqualTo('A');
  }

  private char firstMove(SearchControl control) {
    return PlayerKind.AWALE
        .create()
        .choose(game, settings, Limits.NONE.withDepth(1), control, progress -> {})
        .moves()
        .charAt(0);
  }
}
