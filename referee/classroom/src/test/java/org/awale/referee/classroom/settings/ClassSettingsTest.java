package org.awale.referee.classroom.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.settings.EngineArgument;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.TuneFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassSettingsTest {
  private static final SettingsReader READER = new SettingsReader(new ClassSettings());
  private static final String ENGINES =
      "\"engines\": [{\"builtin\": \"random\"}, {\"builtin\": \"greedy\"}]";

  @TempDir Path dir;

  @Test
  void submissionsAreEnteredAfterTheEngines() throws IOException {
    Files.writeString(
        Files.createDirectories(dir.resolve("class/ada")).resolve("engine.py"), "pass");

    assertThat(read("{\"submissions\": \"class\", @}").entries())
        .extracting(EntryConfig::name)
        .containsExactly("random", "greedy", "ada");
  }

  @Test
  void aSubmissionWithTheNameOfAnEngineGetsASuffix() throws IOException {
    Path entries = Files.createDirectories(dir.resolve("class"));
    for (String file : new String[] {"greedy.py", "random.py", "random-submission.py"}) {
      Files.writeString(entries.resolve(file), "pass");
    }

    assertThat(read("{\"submissions\": \"class\", @}").entries())
        .extracting(EntryConfig::name)
        .containsExactly(
            "random", "greedy", "greedy-submission", "random-submission", "random-submission-2");
  }

  @Test
  void aSubmissionPlaysAsTheFileSaysForAllAndSeesNoOther() throws IOException {
    Files.writeString(Files.createDirectories(dir.resolve("class")).resolve("ada.py"), "pass");

    TournamentConfig tournament =
        read(
            "{\"submissions\": \"class\", \"options\": {\"Hash\": 4}, \"restart\": true, \"timeControl\": \"1+0\", @}");

    EntryConfig ada = tournament.entries().get(2);
    assertThat(ada.options()).isEqualTo(Map.of("Hash", "4"));
    assertThat(ada.handling()).isEqualTo(new Handling(null, true, Protocol.UCI));
    assertThat(ada.timeControl()).isEqualTo(TimeControl.parse("1+0"));
    assertThat(tournament.field().isolation().hidden()).containsOnly(dir, dir.resolve("class"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"submissions": "nowhere", @} | submissions: cannot read the submissions
          {"submissions": "empty", "roster": "no.csv", @} | t.json: roster: cannot read
          {"submissions": "empty"}      | has no folder, zip, jar or source file in it
          {"site": "canvas", @}         | say how to read "submissions"
          {"submisions": "empty", @}    | Did you mean "submissions"?
          {"format": "swiss", "grading": {"rungs": {"greedy": 1}}, @} | "grading" by rungs needs every student
          """)
  void aBadClassIsRefusedWithThePlaceAndTheFix(String json, String complaint) throws IOException {
    Files.createDirectory(dir.resolve("empty"));

    assertThatThrownBy(() -> read(json))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(dir.resolve("t.json").toString())
        .hasMessageContaining(complaint);
  }

  @Test
  void aTuningRefusesAClassWithTheReason() throws IOException {
    Path file = Files.writeString(dir.resolve("t.json"), "{\"submissions\": \"class\"}");

    assertThatThrownBy(() -> TuneFile.read(file, READER))
        .hasMessageContaining("\"submissions\" does not apply to a tuning: its one engine");
  }

  @Test
  void aCommandLineNamesASubmissionByItsPath() throws IOException {
    Path source = Files.writeString(dir.resolve("my engine.c"), "int main() {}");

    assertThat(EngineArgument.source(source.toString(), READER.blank()))
        .isInstanceOf(LoneSubmissionSource.class);
    assertThatThrownBy(() -> EngineArgument.source("lost.tar.gz", READER.blank()))
        .hasMessage("there is no file \"lost.tar.gz\". Check its path.");
  }

  private TournamentConfig read(String json) throws IOException {
    return READER.tournament(Files.writeString(dir.resolve("t.json"), json.replace("@", ENGINES)));
  }
}
