package org.awale.referee.classroom.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.sites.Fixtures;
import org.awale.referee.tournament.settings.SettingsReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadSettingsTest {
  private static final String ATTEMPT = "hw_ann_attempt_2026-12-01-23-30-00_engine.py";

  @TempDir Path dir;
  private Path download;

  @BeforeEach
  void writeClass() throws IOException {
    download = Fixtures.zip(dir.resolve("entries/class.zip"), ATTEMPT);
    Files.writeString(dir.resolve("roster.csv"), "name,username\nAnn Bell,ann\n");
    Files.writeString(
        dir.resolve("class.json"),
        """
        {"submissions": "entries", "roster": "roster.csv", "engines": [{"builtin": "random"}],
         "grading": {"rank": 1, "deadline": "2026-12-01 23:59 America/New_York"}}
        """);
  }

  @Test
  void aTimeWithoutAZoneIsReadInTheDeadlines() {
    assertThat(submission().handIn().author().submittedAt()).isEqualTo("2026-12-02T04:30:00Z");
  }

  @Test
  void damageWithinADownloadIsTheTeachersError() throws IOException {
    byte[] bytes = Files.readAllBytes(download);
    bytes[ATTEMPT.length() + 50] ^= 0x55;
    Files.write(download, bytes);

    assertThatThrownBy(this::submission)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("class.zip is damaged");
  }

  private SubmissionSource submission() {
    SettingsReader reader = new SettingsReader(new ClassSettings());
    return (SubmissionSource)
        reader.tournament(dir.resolve("class.json")).entries().get(1).source();
  }
}
