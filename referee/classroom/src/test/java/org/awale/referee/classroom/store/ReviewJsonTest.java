package org.awale.referee.classroom.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.awale.referee.classroom.feedback.CostlyMove;
import org.awale.referee.tournament.store.StoredJson;
import org.junit.jupiter.api.Test;

class ReviewJsonTest {
  @Test
  void aReviewWithoutChancesKeepsTheCostThatItWasChosenFor() {
    List<CostlyMove> moves =
        ReviewJson.costlyMoves(
            "[{\"ply\":7,\"played\":{\"moves\":\"aB\",\"score\":0},\"better\":{\"moves\":\"c\",\"score\":400}}]");

    assertThat(moves.get(0).played()).isEqualTo(new CostlyMove.Line("aB", 0, 0.5));
    assertThat(moves.get(0).cost()).isCloseTo(0.231, within(0.001));
  }

  @Test
  void storedChancesStayAsTheyAre() {
    List<CostlyMove> moves =
        List.of(
            new CostlyMove(
                7, new CostlyMove.Line("aB", 0, 0.125), new CostlyMove.Line("c", 400, 1)));

    assertThat(ReviewJson.costlyMoves(StoredJson.format(moves))).isEqualTo(moves);
  }
}
