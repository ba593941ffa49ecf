package org.awale.referee.league.finals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.awale.referee.league.PausedLeague.LENA;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.sites.ClassDownload.HandIn;
import org.awale.referee.league.PausedLeague;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
  void aFailedUploadIsHandedInOnlyWhereNoVersionPlays() throws IOException {
    league = new PausedLeague(dir, "");
    league.check(league.upload(AMA, "good"), true);
    league.check(league.upload(AMA, "broken since"), false);
    league.check(league.upload(LENA, "first try"), false);
    league.check(league.upload(LENA, "second try"), false);

    List<HandIn> handIns = league.handIns();

    assertThat(PausedLeague.textOf(handIns.get(0))).isEqualTo("good");
    assertThat(handIns.get(0).note()).contains("Version 1 played", "the report of 2");
    assertThat(PausedLeague.textOf(handIns.get(1))).isEqualTo("second try");
    assertThat(league.said)
        .contains(
            "2 engines will play.",
            "Handed in with an upload that failed its checks: " + LENA + ".");
  }

  /** Each entry uploads its people's addresses, as {@code links.csv} has them. */
  @Test
  void eachUploadReachesItsOwnPeopleWhateverTheyAreCalled() throws IOException {
    Files.writeString(
        dir.resolve("roster.csv"),
        """
        name,id,email,team
        Lena Novak,1,a@x,
        Lena Novak,2,b@x,Owls
        Wei Li,3,c@x,
        Ama Owusu,4,d@x,WeiLi
        Owls,5,e@x,
        Ben Okafor,6,f@x,C++
        Cho Park,7,g@x,C#
        Dev Rao,8,h@x,1
        Esi Mensah,9,i@x,1
        """);
    league = new PausedLeague(dir, "");
    for (String row : Files.readAllLines(dir.resolve("out/links.csv"))) {
      if (row.contains("@")) {
        league.check(league.upload(row, row.replaceFirst(".*#\\w+,", "").replace("\"", "")), true);
      }
    }

    List<HandIn> handIns = league.handIns();

    assertThat(handIns).hasSize(8);
    for (HandIn handIn : handIns) {
      assertThat(handIn.author().members())
          .extracting(Person::email)
          .containsExactly(PausedLeague.textOf(handIn).split(", "));
    }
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
    TournamentConfig config = FinalSettings.READER.tournament(finalOf(keys));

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

    JsonObject written = LeagueFile.keysOfFinal(dir.resolve("league.json"));
    JsonObject own = json(dir.resolve("league.json"));
    own.remove("roster");
    assertThat(written.asMap())
        .containsAllEntriesOf(own.asMap())
        .doesNotContainKeys("seed", "openings", "hide");
    assertThat(json(file).keySet()).containsExactly("finalOf");
    assertThat(FinalSettings.READER.read(file).written(Keys.TIME_CONTROL).orElseThrow().text())
        .isEqualTo("2+0.02");
  }

  @Test
  void itSaysWhenItsOpeningsAreNoSecret() throws IOException {
    assertThat(FinalSettings.READER.read(finalOf("\"seed\": 5,")).get(Keys.SEED)).isEqualTo(5);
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

    assertThat(FinalSettings.READER.tournament(file).field().isolation().hidden())
        .contains(solution, key.toRealPath(), dir, dir.resolve("out"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void itHidesTheFolderThatALinkedKeyIsReallyIn(@TempDir Path elsewhere) throws IOException {
    Files.createSymbolicLink(dir.resolve("tls.key"), Files.createFile(elsewhere.resolve("2.key")));

    Path file = finalOf("\"league\": {\"tlsCert\": \"tls.crt\", \"tlsKey\": \"tls.key\"},");

    assertThat(FinalSettings.READER.tournament(file).field().isolation().hidden())
        .contains(elsewhere.toRealPath());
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
