package org.awale.referee.arbiter.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotTimeTest {
  @ParameterizedTest
  @CsvSource({
    "10+0.1, false, 10+0.1",
    "5+0, false, 5+0",
    "1+0.01, true, movetime=100",
    "movetime=50, false, movetime=50",
    "movetime=20, true, movetime=20",
    "depth=1, false, depth=1"
  })
  void aClockThatABotWouldDrainGivesWayToAFixedTime(String forAll, boolean tooShort, String own) {
    TimeControl control = TimeControl.parse(forAll);

    assertThat(BotTime.isTooShort(control)).isEqualTo(tooShort);
    assertThat(BotTime.inPlaceOf(control)).hasToString(own);
  }
}
