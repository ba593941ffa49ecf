package org.awale.referee.arbiter.player;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExitReportTest {
  @Test
  void aNoteOfTheRefereeStartsALineOfItsOwn() {
    assertThat(stderr("cut sho", "note\n")).isEqualTo("cut sho\nnote\n");
    assertThat(stderr("whole\n", "note\n")).isEqualTo("whole\nnote\n");
    assertThat(stderr("", "note\n")).isEqualTo("note\n");
    assertThat(stderr("cut sho", "")).isEqualTo("cut sho");
  }

  private static String stderr(String output, String notes) {
    return new ExitReport(1, output, notes, false).stderr();
  }
}
