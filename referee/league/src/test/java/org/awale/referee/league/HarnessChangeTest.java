package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.awale.referee.league.PausedLeague.LENA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.uploads.HarnessFollower;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class HarnessChangeTest {
  private static final String STARTS = "read line; echo uciok; echo readyok; read line\n";

  @TempDir Path dir;
  private PausedLeague league;

  @BeforeEach
  void open() throws IOException {
    Files.writeString(
        Files.createDirectory(dir.resolve("harness")).resolve("engine.json"),
        "{\"handIn\": \"player.py\", \"command\": \"sh main.sh\"}");
    writeMain(STARTS);
    league =
        new PausedLeague(
            dir,
            """
            "harness": "harness", "deadline": "2027-03-01T12:30:00Z", "league": {"uploadsPerHour": 2, "late": "mark"},""");
  }

  @AfterEach
  void close() {
    league.close();
  }

  @Test
  void aRestartMakesANewVersionThatIsOnTimeAndUsesUpNoUpload() throws IOException {
    LeagueVersion first = league.check(league.upload(AMA, "mine"), true);
    league.play(first, Winner.SOUTH, 2);
    league.setTime("2027-03-01T12:45:00Z");

    restartWithAnEdit();
    league.restart();

    LeagueVersion renewed = chosen(first);
    assertThat(renewed.number()).isEqualTo(2);
    assertThat(league.state().snapshot().isLate(renewed)).isFalse();
    assertThat(league.state().snapshot().results().hasPlayed(renewed)).isFalse();
    assertThat(league.facts().before(renewed)).isEmpty();
    assertThat(league.state().reader().upload(renewed).content()).asString().isEqualTo("mine");
    assertThat(league.state().reader().report(renewed.player()).text())
        .contains("changed the harness", "your version 1");
    assertThat(league.upload(AMA, "next").number()).isEqualTo(3);
  }

  @Test
  void anUploadThatFailedIsCheckedAgainAndOneThatWaitsStillTakesOver() throws IOException {
    LeagueVersion failed = league.check(league.upload(AMA, "mine"), false);
    league.check(league.upload(LENA, "first"), true);
    LeagueVersion waiting = league.upload(LENA, "second");

    restartWithAnEdit();
    league.facts().unchecked().forEach(version -> league.check(version, true));

    assertThat(chosen(failed).origin().repeats()).isEqualTo(1);
    assertThat(chosen(waiting).number()).isEqualTo(waiting.number());
  }

  @Test
  void goingBackToAVersionOfAnEarlierHarnessMakesANewOne() throws IOException {
    LeagueVersion first = league.check(league.upload(AMA, "first"), true);
    league.check(league.upload(AMA, "second"), true);
    restartWithAnEdit();

    league.students().choose(league.secret(AMA), 1);

    assertThat(chosen(first).number()).isEqualTo(4);
    assertThat(PausedLeague.textOf(league.handIns().get(0))).isEqualTo("first");
  }

  @Test
  void aRunningLeagueTakesUpOnlyAnEditWithWhichAnEngineStarts() throws IOException {
    LeagueVersion first = league.check(league.upload(AMA, "mine"), true);
    Files.writeString(dir.resolve("harness/main.sh~"), "a backup");
    follow();
    writeMain("echo 'error: a slip' >&2; exit 1\n");
    follow();
    assertThat(chosen(first).number()).isEqualTo(1);
    assertThat(league.teacherPage().toString()).contains("harness as it was", "error: a slip");

    writeMain("# mended\n" + STARTS);
    follow();

    assertThat(chosen(first).number()).isEqualTo(2);
    assertThat(league.teacherPage().toString()).doesNotContain("harness as it was");
  }

  private void follow() {
    HarnessFollower follower = league.league().harness();
    assertThat(follower.due(league.state())).isEmpty();
    league.setTime(league.instant().plus(HarnessFollower.SETTLING).toString());
    follower.due(league.state()).orElseThrow().run();
  }

  private void restartWithAnEdit() throws IOException {
    writeMain("# edited\n" + STARTS);
    league.restart();
  }

  private void writeMain(String script) throws IOException {
    Files.writeString(dir.resolve("harness/main.sh"), script);
  }

  private LeagueVersion chosen(LeagueVersion any) {
    LeagueEntry entry = league.facts().entry(any.entry());
    return league.facts().chosen(entry);
  }
}
