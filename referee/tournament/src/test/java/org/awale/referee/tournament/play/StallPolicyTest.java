package org.awale.referee.tournament.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.awale.referee.arbiter.game.Termination;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StallPolicyTest {
  @ParameterizedTest
  @CsvSource({
    "0,    TIME,         true,  false, false, false",
    "150,  TIME,         true,  false, true,  false",
    "1500, TIME,         false, false, true,  true",
    "150,  TIME,         true,  false, false, true",
    "150,  NO_START,     true,  true,  true,  false",
    "1500, NO_START,     false, true,  true,  true",
    "1500, NO_START,     false, false, true,  false",
    "150,  ILLEGAL_MOVE, true,  false, false, false",
    "1500, ILLEGAL_MOVE, true,  false, false, true",
    "1500, ILLEGAL_MOVE, false, false, false, false",
    "1500, CRASH,        false, false, true,  true"
  })
  void voidsOnlyWhatAStallCanHaveDecided(
      long stallMillis,
      Termination termination,
      boolean timed,
      boolean outlastedStartup,
      boolean silent,
      boolean voided) {
    assertThat(
            StallPolicy.voids(
                Duration.ofMillis(stallMillis), termination, timed, outlastedStartup, silent))
        .isEqualTo(voided);
  }
}
