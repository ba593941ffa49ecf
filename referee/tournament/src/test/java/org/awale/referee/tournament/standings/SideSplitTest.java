package org.awale.referee.tournament.standings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SideSplitTest {
  @Test
  void onlyAGapThatIsBothLargeAndSureIsTold() {
    assertThat(split(9, 1, 0, 10).warning().orElseThrow())
        .startsWith("scored 90.0% as South and 0.0% as North");
    assertThat(split(2, 0, 0, 2).warning()).isEmpty();
    assertThat(split(6_000, 4_000, 4_000, 6_000).warning()).isEmpty();
    assertThat(split(10, 0, 10, 0).warning()).isEmpty();
  }

  private static SideSplit split(int southWins, int southLosses, int northWins, int northLosses) {
    return new SideSplit(
        new Results(southWins, 0, southLosses), new Results(northWins, 0, northLosses));
  }
}
