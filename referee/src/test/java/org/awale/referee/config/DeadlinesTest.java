package org.awale.referee.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.awale.referee.text.InputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeadlinesTest {
  @ParameterizedTest
  @CsvSource({
    "2027-03-01T23:59+01:00, 2027-03-01T22:59:00Z",
    "2027-03-01 23:59 +01:00, 2027-03-01T22:59:00Z",
    "2027-03-01 23:59 Europe/Paris, 2027-03-01T22:59:00Z",
    "2027-07-01 23:59 Europe/Paris, 2027-07-01T21:59:00Z",
    "2027-03-01T23:59:30 America/New_York, 2027-03-02T04:59:30Z",
    "2027-03-01 23:59 UTC, 2027-03-01T23:59:00Z"
  })
  void readsATimeWithItsZone(String text, Instant instant) {
    assertThat(Deadlines.parse(text)).isEqualTo(instant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "2027-03-01",
        "2027-03-01 23:59",
        "2027-03-01 23:59 Europe/Pariss",
        "2027-02-30T10:00Z"
      })
  void refusesAnyOther(String text) {
    assertThatThrownBy(() -> Deadlines.parse(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Europe/Paris.");
  }
}
