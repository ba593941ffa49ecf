package org.awale.referee.league.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.finals.FinalSettings;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueFileTest {
  @TempDir Path dir;

  @Test
  void aLeagueTakesTheKeysThatSayHowAGameIsPlayed() throws IOException {
    TournamentConfig games =
        LeagueFile.read(
                file(
                    "\"options\": {\"Hash\": 4}, \"restart\": true, \"adjudication\": {\"maxMoves\": 30}"))
            .games();

    assertThat(games.conditions().adjudication()).isEqualTo(new Adjudication(null, null, 30));
    assertThat(games.entries().get(0).options()).isEqualTo(Map.of("Hash", "4"));
    assertThat(games.entries().get(0).handling().restart()).isTrue();
  }

  @Test
  void theKeysOfItsFinalEnterNobody() throws IOException {
    assertThat(
            LeagueFile.read(file("\"submissions\": \"nowhere\", \"site\": \"canvas\""))
                .games()
                .entries())
        .extracting(EntryConfig::name)
        .containsExactly("greedy");
  }

  @Test
  void theDeadlineOfTheGradingIsKeptAsItWasTyped() throws IOException {
    assertThat(
            LeagueFile.read(file("\"grading\": {\"rank\": 1, \"deadline\": \"2027-03-01T23:59Z\"}"))
                .deadline())
        .isEqualTo("2027-03-01T23:59:00Z");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"sprt\": [0, 5] | \"sprt\" does not apply to a league: it rates all its entries",
        "\"seeding\": {} | \"seeding\" does not apply to a league: its roster",
        "\"candidates\": [] | \"candidates\" does not apply to a league: it chooses",
        "\"record\": [] | \"record\" does not apply to a league: it keeps",
        "\"strict\": true | \"strict\" does not apply to a league: one student's forfeit",
        "\"tune\": {} | is for `awale tune`",
        "\"deadlin\": 1 | Did you mean \"deadline\"?",
        "\"league\": {\"uploadMiB\": 65} | league.uploadMiB: expected a whole number from 1 to 64",
        "\"league\": {\"tlsKey\": \"k\"} | league: the key \"tlsCert\" is missing"
      })
  void whatALeagueCannotDoIsRefusedWithTheReason(String keys, String complaint) {
    assertThatThrownBy(() -> LeagueFile.read(file(keys)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(dir.resolve("league.json").toString())
        .hasMessageContaining(complaint);
  }

  @Test
  void aLeaguesFileIsNoTournament() {
    assertThatThrownBy(() -> FinalSettings.READER.read(file("\"league\": {}")))
        .hasMessageContaining("Start it with `awale league`");
  }

  private Path file(String keys) throws IOException {
    return Files.writeString(
        dir.resolve("league.json"),
        "{\"roster\": \"roster.csv\", \"engines\": [{\"builtin\": \"greedy\"}], " + keys + "}");
  }
}
