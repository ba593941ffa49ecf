package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.awale.referee.league.PausedLeague.LENA;
import static org.awale.referee.league.PausedLeague.objects;
import static org.awale.referee.league.PausedLeague.refusal;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limits on uploads and challenges, and the order of the checks. */
class UploadQueueTest {
  @TempDir Path dir;
  private PausedLeague league;

  @AfterEach
  void stop() {
    league.close();
  }

  @Test
  void aStudentWhoHasJustHadATurnGoesToTheBack() throws IOException {
    league = new PausedLeague(dir, "");
    LeagueVersion first = league.upload(AMA, "first");
    LeagueVersion second = league.upload(AMA, "second");
    league.setTime("2027-03-01T12:00:01Z");
    LeagueVersion lenas = league.upload(LENA, "only");

    assertThat(league.uploads().startNext()).contains(first);
    assertThat(queue()).containsExactly(AMA + " checking 1", AMA + " queued 2", LENA + " queued 3");
    league.setTime("2027-03-01T12:00:05Z");
    league.check(first, true);

    assertThat(league.uploads().startNext()).contains(lenas);
    league.check(lenas, true);
    assertThat(league.uploads().startNext()).contains(second);
  }

  @Test
  void anUploadThatTheMachineCannotCheckIsTriedAgainInHalfAMinute() throws IOException {
    league = new PausedLeague(dir, "");
    LeagueVersion version = league.upload(AMA, "good");
    league.uploads().postpone(league.uploads().startNext().orElseThrow());

    league.setTime("2027-03-01T12:00:29Z");
    assertThat(league.uploads().startNext()).isEmpty();
    assertThat(league.outcome(AMA, 1)).contains("not your fault");

    league.setTime("2027-03-01T12:00:30Z");
    assertThat(league.uploads().startNext()).contains(version);
    league.check(version, true);
    assertThat(league.outcome(AMA, 1)).contains("now plays");
  }

  @Test
  void aCheckThatARestartBreaksOffIsDoneAgain() throws IOException {
    league = new PausedLeague(dir, "");
    LeagueVersion version = league.upload(AMA, "good");
    assertThat(league.uploads().startNext()).contains(version);

    league.restart();

    assertThat(queue()).containsExactly(AMA + " queued 1");
    assertThat(league.uploads().startNext()).contains(version);
  }

  @Test
  void oneWhoWaitsGetsTheReportAndTheOutcome() throws IOException {
    league = new PausedLeague(dir, "");
    String secret = league.secret(AMA);
    Map<String, Path> files =
        Map.of("engine.py", Files.writeString(dir.resolve("engine.py"), "bad"));
    CompletableFuture<String> answer =
        league.students().upload(secret, league.students().admit(secret), files).answer();
    assertThat(answer).isNotDone();

    league.check(league.uploads().startNext().orElseThrow(), false);

    assertThat(answer.getNow("")).contains("the report of 1", "Version 1 has failed");
  }

  @Test
  void aFourthUploadWaitsUntilOneOfThreeHasItsAnswer() throws IOException {
    league = new PausedLeague(dir, "");
    LeagueVersion first = league.upload(AMA, "first");
    league.upload(AMA, "second");
    league.upload(AMA, "third");

    assertThat(refusal(Kind.OVER_QUOTA, () -> league.upload(AMA, "fourth")))
        .contains("3 of your uploads still wait");
    league.check(first, false);
    assertThat(league.upload(AMA, "fourth").number()).isEqualTo(4);
  }

  @Test
  void theHourlyLimitIsEachStudentsOwnAndEndsWithTheHour() throws IOException {
    league = new PausedLeague(dir, "\"league\": {\"uploadsPerHour\": 2},");
    league.upload(AMA, "first");
    league.setTime("2027-03-01T12:20:30Z");
    league.upload(AMA, "second");

    assertThat(refusal(Kind.OVER_QUOTA, () -> league.upload(AMA, "third")))
        .isEqualTo("The limit is 2 uploads an hour. Try again in 40 minutes.");
    assertThat(league.upload(LENA, "first").number()).isEqualTo(1);
    league.setTime("2027-03-01T13:00:00Z");
    assertThat(league.upload(AMA, "third").number()).isEqualTo(3);
  }

  @Test
  void itsOwnLimitOfDiskStopsUploadsAndTellsTheTeacherOnce() throws IOException {
    league = new PausedLeague(dir, "\"league\": {\"diskMiB\": 1},");

    for (int attempt = 0; attempt < 2; attempt++) {
      assertThat(refusal(Kind.NO_SPACE, () -> league.upload(AMA, "#".repeat(1 << 20))))
          .contains("not your fault");
    }
    assertThat(league.said).filteredOn(line -> line.contains("diskMiB")).hasSize(1);
    assertThat(league.teacherPage().get("problems").toString()).contains("diskMiB");

    assertThat(league.upload(AMA, "small").number()).isEqualTo(1);
    assertThat(league.teacherPage().getAsJsonArray("problems")).isEmpty();
  }

  @Test
  void aChallengeNeedsAnOpponentAndCountsForADay() throws IOException {
    league = new PausedLeague(dir, "\"league\": {\"challengesPerDay\": 1},");
    league.check(league.upload(AMA, "good"), true);
    String secret = league.secret(AMA);

    assertThat(refusal(Kind.INVALID, () -> league.students().challenge(secret, LENA)))
        .contains("No other engine");
    league.students().challenge(secret, "random");
    league.setTime("2027-03-02T11:59:59Z");
    assertThat(refusal(Kind.OVER_QUOTA, () -> league.students().challenge(secret, "random")))
        .contains("1 challenge in 24 hours");
    league.setTime("2027-03-02T12:00:00Z");
    league.students().challenge(secret, "random");
    assertThat(objects(league.page(AMA), "challenges")).hasSize(1);
  }

  @Test
  void aChallengeHasItsOwnGamesAndNoOthers() throws IOException {
    league = new PausedLeague(dir, "");
    LeagueVersion older = league.check(league.upload(LENA, "older"), true);
    LeagueVersion lena = league.check(league.upload(LENA, "newer"), true);
    LeagueVersion ama = league.check(league.upload(AMA, "good"), true);
    league.play(ama, lena, Winner.DRAW, 3);
    challengeTwice(lena);

    league.play(ama, older, Winner.DRAW, 2);
    league.play(ama, lena, Winner.SOUTH, 3);
    league.play(lena, ama, Winner.NORTH, 2);

    assertThat(objects(league.page(AMA), "challenges"))
        .extracting(
            challenge ->
                objects(challenge, "games").stream()
                    .map(game -> game.get("winner").getAsString())
                    .toList(),
            challenge -> challenge.get("gamesLeft").getAsInt())
        .containsExactly(
            tuple(List.of("south", "south", "south", "north"), 0), tuple(List.of("north"), 3));
  }

  @Test
  void onlyAChallengeThatCanNoLongerBePlayedIsGivenBack() throws IOException {
    league = new PausedLeague(dir, "\"league\": {\"challengesPerDay\": 2},");
    LeagueVersion lena = league.check(league.upload(LENA, "good"), true);
    LeagueVersion ama = league.check(league.upload(AMA, "good"), true);
    challengeTwice(lena);
    league.play(ama, lena, Winner.SOUTH, 4);

    league.editRoster("name\n" + AMA + "\n");

    JsonObject page = league.page(AMA);
    assertThat(objects(page, "challenges"))
        .extracting(challenge -> challenge.get("lapsed").getAsBoolean())
        .containsExactly(false, true);
    assertThat(page.getAsJsonObject("limits").get("challengesLeft").getAsInt()).isOne();
  }

  private void challengeTwice(LeagueVersion opponent) throws IOException {
    String alias = league.facts().entry(opponent.entry()).alias();
    league.students().challenge(league.secret(AMA), alias);
    league.students().challenge(league.secret(AMA), alias);
  }

  private List<String> queue() throws IOException {
    return objects(league.teacherPage(), "queue").stream()
        .map(
            row -> {
              JsonObject version = row.getAsJsonObject("version");
              return row.get("name").getAsString()
                  + " "
                  + version.get("status").getAsString()
                  + " "
                  + version.get("queuePlace");
            })
        .toList();
  }
}
