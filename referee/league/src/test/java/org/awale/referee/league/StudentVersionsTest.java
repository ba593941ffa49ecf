package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.awale.referee.league.PausedLeague.LENA;
import static org.awale.referee.league.PausedLeague.refusal;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.pages.StudentService;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of a student's uploads play, are kept, and are in time. */
class StudentVersionsTest {
  private static final String DEADLINE = "\"deadline\": \"2027-03-01 23:59 UTC\",";

  @TempDir Path dir;
  private PausedLeague league;

  @AfterEach
  void stop() {
    league.close();
  }

  @Test
  void aVersionIsComparedWithTheOneThatItReplaced() throws IOException {
    league = new PausedLeague(dir, "");
    LeagueVersion strong = passed();
    LeagueVersion weak = passed();
    league.students().choose(league.secret(AMA), 1);
    LeagueVersion middling = passed();
    league.restart();
    score(strong, 90);
    score(weak, 10);
    score(middling, 50);

    JsonObject comparison = league.page(AMA).getAsJsonObject("comparison");
    assertThat(comparison.get("newer").getAsInt()).isEqualTo(3);
    assertThat(comparison.get("older").getAsInt()).isEqualTo(1);
    assertThat(comparison.get("chanceBetter").getAsDouble()).isLessThan(0.01);

    league.students().choose(league.secret(AMA), 1);
    league.students().choose(league.secret(AMA), 1);
    assertThat(league.page(AMA).getAsJsonObject("comparison").get("older").getAsInt()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aChoiceMadeDuringACheckStandsUntilTheNextUpload(int choice) throws IOException {
    league = new PausedLeague(dir, "");
    passed();
    passed();
    LeagueVersion waiting = league.upload(AMA, "third");
    league.students().choose(league.secret(AMA), choice);
    league.restart();

    league.check(waiting, true);
    assertThat(numbersThatAre("playing")).containsExactly(choice);

    passed();
    assertThat(numbersThatAre("playing")).containsExactly(4);
  }

  @Test
  void theLatestUploadIsKeptAndEarlierFailuresAreNot() throws IOException {
    league = new PausedLeague(dir, "");
    failed();
    assertThat(numbersThatAre("kept")).containsExactly(1);
    passed();
    failed();
    failed();
    assertThat(numbersThatAre("kept")).containsExactly(2, 4);
  }

  @Test
  void lateUploadsPushOutNothingThatWasLastOnTime() throws IOException {
    league = new PausedLeague(dir, DEADLINE + "\"league\": {\"late\": \"mark\"},");
    passed();
    passed();
    failed();
    league.setTime("2027-03-02T08:00:00Z");
    for (int late = 0; late < 11; late++) {
      passed();
    }
    failed();

    assertThat(numbersThatAre("kept")).containsExactly(2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  }

  @Test
  void anUploadCountsFromWhenItBegan() throws IOException {
    league = new PausedLeague(dir, DEADLINE);
    league.setTime("2027-03-01T23:59:20Z");
    StudentService.Admission begun = league.students().admit(league.secret(AMA));
    league.setTime("2027-03-02T00:00:00Z");
    assertThatThrownBy(() -> league.students().admit(league.secret(LENA)))
        .hasMessage("The deadline has passed. It was 2027-03-01 23:59:00 UTC.");

    league.setTime("2027-03-02T00:04:00Z");
    league.check(league.upload(AMA, begun, "slow"), true);

    assertThat(numbersThatAre("playing")).containsExactly(1);
    assertThat(numbersThatAre("late")).isEmpty();
    assertThat(league.page(AMA).get("deadline").getAsString()).isEqualTo("2027-03-01T23:59:00Z");
  }

  @Test
  void aConnectionThatIsHeldOpenBuysNoMoreThanFiveMinutes() throws IOException {
    league = new PausedLeague(dir, DEADLINE);
    league.setTime("2027-03-01T23:59:20Z");
    StudentService.Admission begun = league.students().admit(league.secret(AMA));
    league.setTime("2027-03-02T00:05:00Z");

    assertThatThrownBy(() -> league.upload(AMA, begun, "held"))
        .hasMessageContaining("The deadline has passed");
  }

  @ParameterizedTest
  @CsvSource({"2027-03-05T23:59:20Z, false", "2027-03-06T00:00:00Z, true"})
  void anExtensionIncludesItsMinute(String time, boolean late) throws IOException {
    league = new PausedLeague(dir, DEADLINE + "\"league\": {\"late\": \"mark\"},");
    league.teacher().extend(league.teacherSecret(), "", "2027-03-05 23:59 UTC");
    league.setTime(time);

    passed();

    assertThat(numbersThatAre("late").contains(1)).isEqualTo(late);
  }

  @Test
  void aStudentGoesBackToAVersionThatTheyHave() throws IOException {
    league = new PausedLeague(dir, "");
    passed();
    passed();
    String secret = league.secret(AMA);

    league.students().choose(secret, 1);

    assertThat(numbersThatAre("playing")).containsExactly(1);
    assertThat(refusal(Kind.INVALID, () -> league.students().choose(secret, 3)))
        .contains("no version 3");
  }

  @Test
  void oldVersionsGiveTheirRoomBack() throws IOException {
    league = new PausedLeague(dir, "\"league\": {\"eloMargin\": 200},");
    List<LeagueVersion> versions = new ArrayList<>();
    for (int number = 1; number <= 13; number++) {
      versions.add(passed());
      Files.createDirectories(dir.resolve("out/builds/" + versions.get(number - 1).player()));
    }
    league.restart();
    File builds = dir.resolve("out/builds").toFile();

    assertThat(numbersThatAre("kept")).hasSize(10);
    assertThat(refusal(Kind.INVALID, () -> league.students().choose(league.secret(AMA), 1)))
        .contains("no longer kept");
    league.league().tidyUp();
    assertThat(builds.list()).as("until the version before is rated").containsOnly("12", "13");
    score(versions.get(11), 50);
    league.league().tidyUp();
    assertThat(builds.list()).containsOnly("13");
    assertThat(league.teacherPage().getAsJsonArray("problems")).isEmpty();
  }

  @Test
  void aLateUploadIsMarkedIfTheFileSaysSo() throws IOException {
    league = new PausedLeague(dir, DEADLINE + "\"league\": {\"late\": \"mark\"},");
    league.setTime("2027-03-02T08:00:00Z");
    passed();

    assertThat(league.outcome(AMA, 1)).contains("now plays", "marked late");
    league.writeFinal();
    assertThat(league.said).contains("Late: " + AMA + ".");
  }

  @Test
  void thePublicFingerprintDoesNotTellWhoUploadedTheSameCode() throws IOException {
    league = new PausedLeague(dir, "");
    passed();
    league.check(league.upload(LENA, "good"), true);

    assertThat(league.standings().standings())
        .extracting(row -> row.standing().engine().fingerprint())
        .hasSize(3)
        .doesNotHaveDuplicates();
  }

  @Test
  void aDoubleForfeitIsNoPartOfSouthsEdge() throws IOException {
    league = new PausedLeague(dir, "");
    LeagueVersion version = passed();
    score(version, 50);
    league.play(version, Winner.NONE, 100);

    assertThat(league.standings().totals().firstMove().elo()).isZero();
  }

  private LeagueVersion passed() throws IOException {
    return league.check(league.upload(AMA, "good" + league.facts().versions().size()), true);
  }

  private void failed() throws IOException {
    league.check(league.upload(AMA, "bad"), false);
  }

  private void score(LeagueVersion version, int winsOfAHundred) {
    league.play(version, Winner.SOUTH, winsOfAHundred);
    league.play(version, Winner.NORTH, 100 - winsOfAHundred);
  }

  private List<Integer> numbersThatAre(String flag) throws IOException {
    return league.page(AMA).getAsJsonArray("versions").asList().stream()
        .map(version -> version.getAsJsonObject())
        .filter(version -> version.get(flag).getAsBoolean())
        .map(version -> version.get("number").getAsInt())
        .toList();
  }
}
