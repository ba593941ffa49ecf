package org.awale.referee.arbiter.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Map;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.api.Test;

class GameReviewTest {
  private static final Game START = new Game(Rules.DEFAULT);

  @Test
  void ranksMovesByTheChancesThatTheyLost() {
    Map<Integer, GameReview.Opinion> opinions =
        Map.of(
            0, opinion('F', 0.5),
            1, opinion('f', 0.6),
            2, opinion('F', 0.9),
            3, opinion('f', 0.3),
            4, opinion('F', 0.79));
    assertThat(GameReview.badMoves(START.play("AaBb"), opinions))
        .extracting(BadMove::ply, BadMove::better, BadMove::severity)
        .containsExactly(
            tuple(2, 'f', Severity.BLUNDER),
            tuple(3, 'F', Severity.MISTAKE),
            tuple(1, 'F', Severity.INACCURACY));
  }

  @Test
  void neitherTheEnginesChoiceNorAMoveWithoutItsSequelIsMarked() {
    Map<Integer, GameReview.Opinion> opinions = Map.of(0, opinion('A', 1), 1, opinion('f', 1));
    assertThat(GameReview.badMoves(START.play("Aa"), opinions)).isEmpty();
  }

  @Test
  void theRulesJudgeAMoveThatEndsTheGame() {
    Game game = new Game(START.rules(), Fen.parse("1-0-0-0-0-1-1-0-0-0-2-0-20-23-S")).play('F');
    assertThat(GameReview.badMoves(game, Map.of(0, opinion('A', 0.5))))
        .extracting(BadMove::after)
        .containsExactly(Assessment.proved(ProvedResult.LOSS));
  }

  private static GameReview.Opinion opinion(char move, double chances) {
    return new GameReview.Opinion(move, new Assessment(chances, null));
  }
}
