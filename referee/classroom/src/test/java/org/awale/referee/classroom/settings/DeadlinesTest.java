package org.awale.referee.classroom.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.tournament.settings.SettingsReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    assertThat(Deadlines.asTyped(Deadlines.parse(text))).isEqualTo(instant);
  }

  @ParameterizedTest
  @CsvSource({
    "2027-03-01T23:59+01:00, 2027-03-01T22:59:20Z, false",
    "2027-03-01T23:59+01:00, 2027-03-01T22:59:59.999Z, false",
    "2027-03-01T23:59+01:00, 2027-03-01T23:00:00Z, true",
    "2027-03-01 23:59 Europe/Paris, 2027-03-01T22:59:59Z, false",
    "2027-03-01T23:59:00+01:00, 2027-03-01T22:59:00.500Z, false",
    "2027-03-01T23:59:00+01:00, 2027-03-01T22:59:01Z, true",
    "2027-03-01T23:59:59Z, 2027-03-01T23:59:59.500Z, false",
    "2027-03-01T23:59:59Z, 2027-03-02T00:00:00Z, true"
  })
  void includesTheMinuteOrTheSecondThatItNames(
      String deadline, String handedIn, boolean late, @TempDir Path dir) throws IOException {
    Files.writeString(Files.createDirectory(dir.resolve("entries")).resolve("ama.py"), "uciok");
    Path file =
        Files.writeString(
            dir.resolve("tournament.json"),
            """
            {"submissions": "entries", "engines": [{"name": "greedy", "builtin": "greedy"}],
             "grading": {"rungs": {"greedy": 100}, "deadline": "%s"}}
            """
                .formatted(deadline));
    Author author = new Author("ama", "Ama", List.of(), "", false, handedIn, List.of());

    assertThat(
            new SettingsReader(new ClassSettings())
                .tournament(file)
                .settings()
                .get(ClassSettings.GRADING)
                .isLate(author))
        .isEqualTo(late);
  }

  @Test
  void aWholeMinuteEndsLaterThanASecondInIt() {
    Instant minute = Deadlines.parse("2027-03-01T23:59Z");
    Instant second = Deadlines.parse("2027-03-01T23:59:30Z");

    assertThat(Deadlines.later(second, minute)).isEqualTo(minute);
    assertThat(Deadlines.later(minute, second)).isEqualTo(minute);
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
