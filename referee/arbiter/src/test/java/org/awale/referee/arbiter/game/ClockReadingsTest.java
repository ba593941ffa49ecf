package org.awale.referee.arbiter.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClockReadingsTest {
  @Test
  void theLowestReadingComesBeforeTheIncrement() {
    assertThat(readings("1+0.1", 300, 700, 50))
        .isEqualTo(new ClockReadings(Duration.ofMillis(100), Duration.ofMillis(250)));
  }

  @Test
  void aMoveWithinTheMarginEmptiesTheClockAndAPeriodPaysTheDebt() {
    assertThat(readings("2/1", 400, 650, 100))
        .isEqualTo(new ClockReadings(Duration.ZERO, Duration.ofMillis(850)));
  }

  private static ClockReadings readings(String control, int... millis) {
    return ClockReadings.of(
        (TimeControl.Clocked) TimeControl.parse(control),
        IntStream.of(millis).mapToObj(each -> new MoveNote(each * 1_000L, 0, 0)).toList());
  }
}
