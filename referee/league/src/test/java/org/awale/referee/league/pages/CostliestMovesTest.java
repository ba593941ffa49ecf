package org.awale.referee.league.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.classroom.feedback.CostlyMove;
import org.awale.referee.classroom.feedback.GameSide;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.tournament.model.GameRef;
import org.junit.jupiter.api.Test;

class CostliestMovesTest {
  @Test
  void eachGameGivesOneBeforeAnyGivesTwo() {
    assertThat(shown(review(1, 700, 900, 800), review(2, 200), review(3, 100, 300)))
        .containsExactly("1: 900", "3: 300", "2: 200");
  }

  @Test
  void fewGamesGiveMoreThanOneEach() {
    assertThat(shown(review(1, 700, 900, 800), review(2, 200), review(3)))
        .containsExactly("1: 900", "1: 800", "2: 200");
  }

  private static List<String> shown(Review... reviews) {
    return CostliestMoves.of(List.of(reviews), 3).stream()
        .map(found -> found.getKey().round() + ": " + found.getValue().better().score())
        .toList();
  }

  private static Review review(int round, int... missedScores) {
    return new Review(
        new GameSide(new GameRef(new GameKey(round, "a", "b"), Attempt.FIRST), Side.SOUTH),
        IntStream.of(missedScores)
            .mapToObj(
                score ->
                    new CostlyMove(
                        0,
                        new CostlyMove.Line("A", 0, 0),
                        new CostlyMove.Line("B", score, score / 1000.0)))
            .toList());
  }
}
