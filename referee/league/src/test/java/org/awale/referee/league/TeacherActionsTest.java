package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.awale.referee.league.PausedLeague.json;
import static org.awale.referee.league.PausedLeague.objects;
import static org.awale.referee.league.PausedLeague.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a teacher does on their page, to the roster and to the league's file. */
class TeacherActionsTest {
  private static final String TOMAS = "Tom\u00e1s \u00c1lvarez";
  private static final String OMAR = "Omar Haddad";
  private static final String PAST_DEADLINE = "\"deadline\": \"2020-01-01T00:00Z\",";

  /** The roster as Excel saves it where the comma is the decimal mark. */
  private static final String ROSTER =
      "\uFEFFName;Email;ID\r\n%s;ama@example.edu;0071\r\n%s;tomas@example.edu;0072\r\n%s;omar@example.edu;0073\r\n;;\r\n"
          .formatted(AMA, TOMAS, OMAR);

  @TempDir Path dir;
  private PausedLeague league;

  @BeforeEach
  void writeRoster() throws IOException {
    Files.writeString(dir.resolve("roster.csv"), ROSTER);
  }

  @AfterEach
  void stop() {
    league.close();
  }

  @ParameterizedTest
  @CsvSource({
    "2099-01-01 12:00, zone",
    "+020991-01-01T12:00Z, four digits",
    "+999999999-01-01T12:00Z, four digits",
    "2019-12-31 12:00 UTC, extends nothing",
    "2020-01-01 00:00 UTC, extends nothing",
    "2020-01-01 00:00:30 UTC, extends nothing"
  })
  void aDeadlineThatIsNoExtensionIsRefused(String time, String reason) throws IOException {
    league = new PausedLeague(dir, PAST_DEADLINE);

    for (String id : List.of(idOf(AMA), "")) {
      assertThat(
              refusal(
                  Kind.INVALID, () -> league.teacher().extend(league.teacherSecret(), id, time)))
          .contains(reason);
    }
  }

  @Test
  void anExtensionForOneOpensTheLeagueToNobodyElse() throws IOException {
    league = new PausedLeague(dir, PAST_DEADLINE);

    league.teacher().extend(league.teacherSecret(), idOf(AMA), "2099-01-01 12:00 UTC");

    league.check(league.upload(AMA, "good"), true);
    assertThat(league.outcome(AMA, 1)).contains("now plays").doesNotContain("late");
    assertThat(refusal(Kind.CLOSED, () -> league.upload(OMAR, "good"))).contains("deadline");
  }

  @Test
  void anExtensionForEverybodyHoldsForThoseWhoJoinLater() throws IOException {
    String extended = "2099-01-01T12:00:00Z";
    league = new PausedLeague(dir, PAST_DEADLINE);
    league.editRoster("name,id\n" + AMA + ",71\n");
    assertThat(league.secrets()).hasSize(1);
    league.teacher().extend(league.teacherSecret(), "", extended);

    league.editRoster(ROSTER + "Greta;;74\r\n");
    Files.writeString(dir.resolve("roster.csv"), ROSTER + "Greta;;74\r\nHugo;;75\r\n");
    league.restart();

    for (String name : List.of(AMA, OMAR, "Greta", "Hugo")) {
      assertThat(league.entry(name).get("deadline").getAsString()).as(name).isEqualTo(extended);
    }
    assertThat(json(league.publicPages().history()).get("deadline").getAsString())
        .isEqualTo(extended);
    league.check(league.upload("Hugo", "good"), true);
    assertThat(league.outcome("Hugo", 1)).contains("now plays");
  }

  @Test
  void anExtensionMustBeLaterThanTheDeadlineInForce() throws IOException {
    league = new PausedLeague(dir, PAST_DEADLINE);
    extend("", "2030-01-01T00:00Z");
    extend(idOf(AMA), "2040-01-01T00:00Z");

    for (String id : List.of("", idOf(OMAR), idOf(AMA))) {
      assertThat(refusal(Kind.INVALID, () -> extend(id, "2025-01-01T00:00Z")))
          .contains("extends nothing");
    }
    refusal(Kind.INVALID, () -> extend(idOf(AMA), "2035-01-01T00:00Z"));
    refusal(
        Kind.INVALID,
        () -> league.teacher().previewExtension(league.teacherSecret(), "2025-01-01T00:00Z"));
    assertThat(objects(league.teacherPage(), "actions")).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"2, false", "1, true"})
  void aChoiceMadeDuringAnExtensionIsJudgedAnewWhenThatIsUndone(int chosen, boolean late)
      throws IOException {
    league =
        new PausedLeague(
            dir, "\"deadline\": \"2027-03-01 23:59 UTC\", \"league\": {\"late\": \"mark\"},");
    league.check(league.upload(AMA, "first"), true);
    league.check(league.upload(AMA, "in at the deadline"), true);
    league.setTime("2027-03-02T12:00:00Z");
    extend("", "2072-03-03T00:00Z");
    league.check(league.upload(AMA, "third"), true);
    league.students().choose(league.secret(AMA), chosen);
    assertThat(isLate(AMA)).isFalse();

    league.teacher().undoExtension(league.teacherSecret(), 1);
    league.restart();

    assertThat(isLate(AMA)).isEqualTo(late);
  }

  @Test
  void anExtensionIsNotUndoneUnderALaterOne() throws IOException {
    league = new PausedLeague(dir, PAST_DEADLINE);
    extend("", "2098-01-01T00:00Z");
    extend("", "2099-01-01T00:00Z");

    assertThat(
            refusal(Kind.NOT_NOW, () -> league.teacher().undoExtension(league.teacherSecret(), 1)))
        .contains("Undo that one first");

    league.teacher().undoExtension(league.teacherSecret(), 2);
    assertThat(league.page(AMA).get("deadline").getAsString()).isEqualTo("2098-01-01T00:00:00Z");
  }

  @Test
  void anUndoneExtensionBringsBackTheLateMarksAndSparesAStudentsOwn() throws IOException {
    league = new PausedLeague(dir, PAST_DEADLINE + "\"league\": {\"late\": \"mark\"},");
    for (String name : List.of(AMA, OMAR)) {
      league.check(league.upload(name, "good"), true);
    }
    extend(idOf(AMA), "2030-01-01T00:00Z");
    assertThat(List.of("2027-03-01T11:59Z", "2027-03-01T12:00Z"))
        .extracting(
            time ->
                json(league.teacher().previewExtension(league.teacherSecret(), time))
                    .get("lateMarksCleared")
                    .getAsInt())
        .containsExactly(0, 1);
    extend("", "2099-01-01T00:00Z");
    league.editRoster(ROSTER + "Greta;;74\r\n");
    league.restart();
    assertThat(league.teacherPage().get("extension"))
        .isEqualTo(
            json("{number: 2, deadlineWithout: '2020-01-01T00:00:00Z', lateMarksCleared: 1}"));
    assertThat(league.entry(AMA).get("extension").isJsonNull())
        .as("undoing it would change nothing")
        .isTrue();
    assertThat(isLate(OMAR)).isFalse();

    league.teacher().undoExtension(league.teacherSecret(), 2);
    league.restart();

    assertThat(List.of(AMA, OMAR)).extracting(this::isLate).containsExactly(false, true);
    assertThat(List.of(AMA, OMAR, "Greta"))
        .extracting(name -> league.entry(name).get("deadline").getAsString())
        .containsExactly("2030-01-01T00:00:00Z", "2020-01-01T00:00:00Z", "2020-01-01T00:00:00Z");
    refusal(Kind.NOT_NOW, () -> league.teacher().undoExtension(league.teacherSecret(), 2));
    refusal(Kind.NOT_FOUND, () -> league.teacher().undoExtension(league.teacherSecret(), 3));

    league.teacher().undoExtension(league.teacherSecret(), 1);
    assertThat(isLate(AMA)).isTrue();
  }

  @Test
  void aNewLinkOpensTheSameWorkAndTheOldOneNothing() throws IOException {
    league = new PausedLeague(dir, "");
    league.upload(AMA, "good");
    Map<String, String> expected = new HashMap<>(league.secrets());
    String old = league.secret(AMA);

    expected.put(
        AMA,
        league.teacher().replaceLink(league.teacherSecret(), idOf(AMA)).replaceFirst(".*#", ""));

    assertThat(league.secrets()).isEqualTo(expected);
    refusal(Kind.WRONG_LINK, () -> league.students().page(old));
    assertThat(objects(league.page(AMA), "versions")).hasSize(1);
  }

  @Test
  void aWithdrawnEntryLeavesTheStandingsUntilItIsReinstated() throws IOException {
    league = new PausedLeague(dir, "");
    league.check(league.upload(AMA, "good"), true);

    league.teacher().setWithdrawn(league.teacherSecret(), idOf(AMA), true);
    assertThat(league.standings().standings()).hasSize(1);
    assertThat(refusal(Kind.CLOSED, () -> league.upload(AMA, "better"))).contains("withdrawn");

    league.teacher().setWithdrawn(league.teacherSecret(), idOf(AMA), false);
    assertThat(league.standings().standings()).hasSize(2);
  }

  @Test
  void theRosterIsFollowedWithoutARestart() throws IOException {
    league = new PausedLeague(dir, "");
    Map<String, String> before = league.secrets();

    league.editRoster("\"unfinished");
    assertThat(league.teacherPage().get("problems").toString())
        .contains("the roster stays as it was");
    assertThat(league.secrets()).isEqualTo(before);

    league.editRoster(
        "name,id,email\nGreta Lindqvist,74\nAma Mensah,71,ama@example.edu\n" + TOMAS + ",72\n");
    assertThat(league.secrets())
        .hasSize(3)
        .containsEntry("Ama Mensah", before.get(AMA))
        .containsEntry(TOMAS, before.get(TOMAS));
    assertThat(league.page("Greta Lindqvist").get("name").getAsString())
        .isEqualTo("Greta Lindqvist");
    refusal(Kind.WRONG_LINK, () -> league.students().page(before.get(OMAR)));

    league.editRoster(ROSTER);
    assertThat(league.secrets()).isEqualTo(before);
    assertThat(league.page(OMAR).get("name").getAsString()).isEqualTo(OMAR);
  }

  @Test
  void aTeacherReplacesTheirOwnLinkByDeletingItsFile() throws IOException {
    league = new PausedLeague(dir, "");
    String old = league.teacherSecret();

    Files.delete(dir.resolve("out/teacher-link.txt"));
    league.restart();

    refusal(Kind.WRONG_LINK, () -> league.teacher().page(old));
    assertThat(objects(league.teacherPage(), "entries")).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "rules": "abapa",     | "rules" was awale and is now abapa
      "seedsPerPit": 3,     | "seedsPerPit" was 4 and is now 3
      "rules": "awari",     | (they differ in grandSlam, fewSeeds, leftovers)
      "timeControl": "5+1", | "timeControl" was
      "options": {"Depth": 3}, | "options" was none and is now {Depth=3}
      "adjudication": {"maxMoves": 9}, | "adjudication" was none
      """)
  void conditionsThatWouldMoveTheScaleAreRefused(String keys, String reason) throws IOException {
    league = new PausedLeague(dir, "");
    league.play(league.check(league.upload(AMA, "good"), true), Winner.SOUTH, 1);
    league.close();

    assertThatThrownBy(() -> new PausedLeague(dir, keys))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(reason);
  }

  private void extend(String id, String time) throws IOException {
    league.teacher().extend(league.teacherSecret(), id, time);
  }

  private boolean isLate(String name) throws IOException {
    return league.entry(name).getAsJsonObject("chosen").get("late").getAsBoolean();
  }

  private String idOf(String name) throws IOException {
    return league.entry(name).get("id").getAsString();
  }
}
