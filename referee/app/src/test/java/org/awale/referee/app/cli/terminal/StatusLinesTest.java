package org.awale.referee.app.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StatusLinesTest {
  @Test
  void thePairCountsStayInSightOnEightyColumns() {
    String start = "278 games. LLR -0.29 (-2.94, 2.94), score 31.7%, Elo -13.7 +/- 4.8,";

    assertThat(StatusLines.of(start + " pairs [4, 9, 42, 3, 8]"))
        .contains(start + "\r\npairs [4, 9, 42, 3, 8]\033[A");
  }

  @Test
  void aShortStatusHasOneLine() {
    assertThat(StatusLines.of("4 games. LLR 0.00, score 50.0%")).doesNotContain("\n", "\033[A");
  }
}
