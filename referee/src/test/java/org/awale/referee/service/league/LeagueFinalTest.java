package org.awale.referee.service.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.service.league.PausedLeague.AMA;
import static org.awale.referee.service.league.PausedLeague.LENA;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.config.file.TournamentFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueFinalTest {
  @TempDir Path dir;
  private PausedLeague league;

  @AfterEach
  void stop() {
    league.close();
  }

  @Test
  void aFailedUploadIsHandedInOrSavedBesideTheVersionThatPlays() throws IOException {
    league = new PausedLeague(dir, "");
    league.check(league.upload(AMA, "good"), true);
    league.check(league.upload(AMA, "broken since"), false);
    league.check(league.upload(LENA, "first try"), false);
    league.check(league.upload(LENA, "second try"), false);

    league.writeFinal();

    Path files = dir.resolve("league-final");
    assertThat(files.resolve("entries/" + AMA + "/submission.py")).hasContent("good");
    assertThat(files.resolve("failed/" + AMA + "/submission.py")).hasContent("broken since");
    assertThat(files.resolve("failed/" + AMA + "/checks.txt")).hasContent("the report of 2");
    assertThat(files.resolve("entries/" + LENA + "/submission.py")).hasContent("second try");
    assertThat(league.said)
        .contains(
            "2 engines will play.",
            "Handed in with an upload that failed its checks: " + LENA + ".");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format": "Ladder",                  | ladder      | 60
          "format": null,                      | ladder      | 60
          "format": "ladder", "rounds": null,  | ladder      | 60
          "format": "LADDER", "rounds": 7,     | ladder      | 7
          "format": "Round-Robin",             | round-robin | 1
          """)
  void theFormatIsReadAsInAnyFile(String keys, String format, int rounds) throws IOException {
    TournamentConfig config = TournamentFile.read(finalOf(keys));

    assertThat(config.conditions().format()).isEqualTo(format);
    assertThat(config.rounds()).isEqualTo(rounds);
  }

  @Test
  void itKeepsTheConditionsAndNamesNoOpeningsOfItsOwn() throws IOException {
    Path file =
        finalOf(
            """
            "rules": "abapa", "timeControl": "2+0.02", "marginMs": 40, "limits": {"memory": 300},
            "grading": {"rungs": {"random": 100}},
            """);

    JsonObject written = json(file);
    JsonObject own = json(dir.resolve("league.json"));
    own.remove("roster");
    assertThat(written.asMap())
        .containsAllEntriesOf(own.asMap())
        .doesNotContainKeys("seed", "openings", "hide");
  }

  @Test
  void itSaysWhenItsOpeningsAreNoSecret() throws IOException {
    assertThat(json(finalOf("\"seed\": 5,")).get("seed").getAsInt()).isEqualTo(5);
    assertThat(league.said).anyMatch(line -> line.contains("students can know its openings"));
  }

  @Test
  void itsEnginesSeeNothingThatTheLeagueHides(@TempDir Path elsewhere) throws IOException {
    Path solution = Files.createDirectory(elsewhere.resolve("solution"));
    Path key = Files.createFile(elsewhere.resolve("tls.key"));
    Path file =
        finalOf(
            "\"hide\": [%s], \"league\": {\"tlsCert\": \"tls.crt\", \"tlsKey\": %s},"
                .formatted(
                    new JsonPrimitive(solution.toString()), new JsonPrimitive(key.toString())));

    assertThat(TournamentFile.read(file).field().isolation().hidden()).contains(solution, key, dir);
  }

  @Test
  void itIsRefusedWhileAnEditOfTheRosterIsHeld() throws IOException {
    league = new PausedLeague(dir, "");
    league.check(league.upload(AMA, "hers"), true);
    league.check(league.upload(LENA, "hers too"), true);
    Files.writeString(
        dir.resolve("roster.csv"), "name,team\n" + AMA + ",Pair\n" + LENA + ",Pair\n");

    assertThatThrownBy(league::writeFinal).hasMessageContaining("roster");
    assertThat(dir).isDirectoryNotContaining("glob:**/league-final*");
  }

  private Path finalOf(String keys) throws IOException {
    league = new PausedLeague(dir, keys);
    league.check(league.upload(AMA, "good"), true);
    return league.writeFinal();
  }

  private static JsonObject json(Path file) throws IOException {
    return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
  }
}
