package org.awale.referee.tournament.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.awale.referee.tournament.json.StandingJson;
import org.awale.referee.tournament.output.Json;
import org.junit.jupiter.api.Test;

class RatingListTest {
  @Test
  void theTableAndTheJsonEachRoundOnce() {
    RatingList.Row row =
        new RatingList.Row(
            1,
            "ann",
            new RatingList.Rating(12.46, 30.47, 0.612_47, false),
            new StandingJson.Score(2, 1, 0, 1, 1),
            null,
            1);
    RatingList list = new RatingList(1, 2, 0, 0, List.of(row), List.of(List.of("ann")));

    assertThat(list.text()).containsPattern("ann +12 +30 +61\\.2%");
    assertThat(Json.text(list.rounded()))
        .contains("\"elo\":12.5,\"eloMargin\":30.5,\"losOverNext\":0.6125,");
  }
}
