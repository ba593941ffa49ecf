package org.awale.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.awale.engine.board.Fen;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveIdeaTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1-0-0-0-0-1-1-4-4-4-4-4-12-13-S | 0 | 5 | Capture: F takes 2 seeds from a.",
        "1-0-4-4-4-0-4-1-1-1-1-1-13-13-S | 2 | 0 | Threat: C lets f take 2 seeds from A.",
        "0-0-0-0-2-1-0-0-0-0-0-0-22-23-S | 5 | 4 | Trap: South has the 2-1 trap:",
        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S | 0 | 0 | ",
      })
  void namesTheIdeaWhereOneApplies(String fen, int played, int better, String idea) {
    assertThat(
            MoveIdea.of(Fen.parse(fen), played, better)
                .map(text -> text.replaceFirst("(trap:).*", "$1")))
        .isEqualTo(Optional.ofNullable(idea));
  }
}
