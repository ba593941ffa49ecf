package org.awale.referee.tournament.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.schedule.Formats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneFileTest {
  private static final String FILE =
      """
      {"seed": 1, "engines": [{"command": "./e", "options": {"Hash": 16}}],
       "tune": {"iterations": 3, "parameters": [
         {"name": "Alpha", "start": 20, "min": 0, "max": 100, "c_end": 10, "r_end": 0.01},
         "Beta, int, 70, 0, 100, 10, 0.01"]}}
      """;

  @TempDir Path dir;

  @Test
  void theEnginePlaysItselfFromTheLargeSetOfOpenings() throws IOException {
    TournamentConfig tuning = read(FILE);

    assertThat(tuning.entries()).extracting(EntryConfig::name).containsExactly("plus", "minus");
    assertThat(tuning.rounds()).isEqualTo(3 * 8);
    assertThat(tuning.format()).isEqualTo(Formats.of(tuning.conditions()));
    assertThat(tuning.conditions().openings()).isEqualTo(BuiltInOpenings.DECISIVE.identity());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"start\": 20 | \"start\": 120 | \"Alpha\" needs a start from its min to its max",
        "\"Hash\" | \"beta\" | \"Beta\" is tuned",
        "int, 70, | 70, | is no parameter",
        "[{\"command\" | [{\"builtin\": \"awale\"}, {\"command\" | engines: a tuning has one engine",
        "\"seed\" | \"rounds\" | \"rounds\" does not apply to a tuning: its length is set by \"iterations\"",
        "\"seed\" | \"sprt\" | \"sprt\" does not apply to a tuning: it plays all its iterations",
        "\"seed\" | \"format\" | \"format\" does not apply to a tuning: its one engine plays against itself",
        "\"seed\" | \"sed\" | unknown key \"sed\". Did you mean \"seed\"?"
      })
  void whatCannotBeTunedIsRefusedWithTheReason(String right, String wrong, String complaint) {
    assertThatThrownBy(() -> read(FILE.replace(right, wrong)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(dir.resolve("tune.json").toString())
        .hasMessageContaining(complaint);
  }

  @Test
  void readsOpenBenchsLinesFromAFile() throws IOException {
    Files.writeString(
        dir.resolve("params.txt"),
        "\uFEFF# from the engine\r\nAlpha, int, 20.0, 0.0, 100.0, 10.0, 0.002\r\n\r\n");
    String file =
        "{\"engines\": [{\"command\": \"./e\"}], \"tune\": {\"iterations\": 1, \"parameters\": \"params.txt\"}}";

    assertThat(read(file).settings().get(Keys.TUNE).parameters())
        .extracting("name", "start", "min", "max")
        .containsExactly(tuple("Alpha", 20.0, 0.0, 100.0));
  }

  @Test
  void aTuningIsNoTournamentAndATournamentNoTuning() throws IOException {
    Path file = Files.writeString(dir.resolve("t.json"), FILE);

    assertThatThrownBy(() -> new SettingsReader().read(file))
        .hasMessageContaining("is for `awale tune`");
    assertThatThrownBy(() -> read("{}")).hasMessageEndingWith("the key \"tune\" is missing.");
  }

  private TournamentConfig read(String json) throws IOException {
    Path file = Files.writeString(dir.resolve("tune.json"), json);
    return TournamentConfig.of(TuneFile.read(file, new SettingsReader()));
  }
}
