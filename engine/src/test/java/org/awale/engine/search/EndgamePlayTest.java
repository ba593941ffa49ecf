package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Function;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RandomPositions;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Side;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole endings, in which the history decides what a cycle pays. */
class EndgamePlayTest {
  private final Random random = new Random(1);

  /**
   * The shallow search is all too willing to wander, so only the table's rule can hold the draw.
   */
  @ParameterizedTest
  @CsvSource({"AWALE, 5", "AWALE, 6", "AWALE, 7", "AWALE, 8", "ABAPA, 7", "ABAPA, 8"})
  void playingForMoreNeverCostsADrawThatIsSecured(RuleSet rules, int seeds) {
    Tablebase table = Tablebase.builtIn(rules);
    Settings settings = PlayerFixtures.small().rules(rules.rules()).tablebase(table);
    Function<Game, String> holder = PlayerFixtures.mover(PlayerKind.AWALE, settings, 1);
    Function<Game, String> opponent = PlayerFixtures.mover(PlayerKind.AWALE, settings, 5);
    for (int played = 0; played < 12; ) {
      Position board = RandomPositions.withSeeds(seeds, random);
      int least = table.least(board.own(), board.opp());
      if (least >= 0 && !table.isSettled(board.own(), board.opp())) {
        Position start = withLead(board, -least);
        assertThat(PlayerFixtures.count(Game.from(start), settings, holder, opponent))
            .as("%s", start)
            .isGreaterThanOrEqualTo(Board.HALF);
        played++;
      }
    }
  }

  @Test
  void aboveTheWholeTableEveryMoveKeepsTheEstimate() {
    Tablebase table = Tablebase.builtIn(RuleSet.AWALE);
    Function<Game, String> mover =
        PlayerFixtures.mover(PlayerKind.AWALE, PlayerFixtures.small().tablebase(table), 1);
    for (int i = 0; i < 300; i++) {
      Position board = RandomPositions.withSeeds(13 + i % 3, random);
      Position start = withLead(board, board.seedsOnBoard() % 2);
      if (start.legalMoves() != 0) {
        Position next = Game.from(start).play(mover.apply(Game.from(start))).position();
        int captured = start.seedsOnBoard() - next.seedsOnBoard();
        assertThat(captured - table.estimate(next.own(), next.opp()))
            .as("%s", start)
            .isEqualTo(table.estimate(start.own(), start.opp()));
      }
    }
  }

  private static Position withLead(Position board, int lead) {
    int own = (Board.SEEDS - board.seedsOnBoard() + lead) / 2;
    return new Position(board.own(), board.opp(), own, own - lead, Side.SOUTH);
  }
}
