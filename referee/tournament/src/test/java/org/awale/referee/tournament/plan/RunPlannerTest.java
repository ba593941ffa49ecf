package org.awale.referee.tournament.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.tournament.testing.TestTournament.refusal;

import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a second run may change, and which games it plays again. */
class RunPlannerTest {
  @TempDir Path dir;
  private TestTournament tournament;

  @BeforeEach
  void enter() {
    tournament = new TestTournament(dir, "t").field("alpha", "beta");
  }

  @ParameterizedTest
  @CsvSource({"round-robin, 12", "gauntlet, 8"})
  void moreRoundsAndEntriesExtendItAndReplayNothing(String format, int games) {
    tournament.set("format", format).run();
    List<GameRecord> first = tournament.games();

    tournament.enter("gamma", "good").set("rounds", 2).run();

    assertThat(tournament.games()).hasSize(games).startsWith(first.toArray(GameRecord[]::new));
    assertThat(refusal(tournament.set("rules", "abapa")::run))
        .contains("\"rules\" was awale,maxPlies=30 and is now abapa,maxPlies=30");
  }

  @Test
  void theSameCommandResumesAReplacement() {
    tournament.set("format", "gauntlet").set("rounds", 5).enter("gamma", "good").run();
    tournament.enter("gamma", "better").interruptAfter(3, "gamma");
    List<GameRecord> kept = tournament.games();

    assertThat(tournament.run("gamma").said()).contains("Going on with", "7 games left of 20");

    assertThat(tournament.games()).hasSize(20).containsAll(kept);
  }

  @Test
  void anUnchangedEntryIsNeverPlayedAgain() {
    RunRequest.Replays ofAllChanged =
        new RunRequest.Replays(List.of(), /* replaceChanged= */ true, /* retryNoStarts= */ false);
    tournament.field("same", "other", "third").run();
    List<GameRecord> kept = tournament.games();

    assertThat(tournament.run("same").said()).contains("\"same\" has not changed", "--replay");
    assertThat(tournament.run(ofAllChanged).said()).contains("No entry has changed");
    assertThat(tournament.games()).isEqualTo(kept);

    assertThat(refusal(tournament.enter("other", "better")::run)).contains("--replace-changed");
    assertThat(tournament.run(ofAllChanged).said())
        .contains("Changed, and so played again: other.");
    assertThat(
            tournament.sql(
                "SELECT id || count(*) FROM entries JOIN versions ON id = entry GROUP BY id"))
        .contains("same1", "other2");
  }

  @Test
  void aWithdrawnEntryCannotBeReplaced() {
    tournament.run();
    tournament.amend(rule -> rule.withdraw("beta"));

    assertThat(refusal(() -> tournament.enter("beta", "better").run("beta")))
        .contains("Reinstate it first");
  }

  @Test
  void whatABracketCannotDoIsRefused() {
    tournament.set("format", "knockout").field("a", "b", "c");

    assertThat(refusal(() -> tournament.runInto("t", "1/2")))
        .contains("cannot be split into shards");
    assertThat(tournament.out()).doesNotExist();
    tournament.run();
    assertThat(refusal(() -> new TestTournament(dir, "whole").merge("t")))
        .contains("holds a knockout");
    assertThat(refusal(tournament.set("rounds", 2)::run)).contains("\"rounds\" was 1");
    assertThat(refusal(tournament.set("rounds", 1).enter("late", "good")::run))
        .contains("has no place for \"late\"");
  }

  @Test
  void aGauntletsCandidatesFollowTheRulings() {
    tournament.field("new", "x", "y").set("format", "gauntlet").run();
    tournament.amend(rule -> rule.rename("new", "best"));

    assertThat(tournament.set("candidates", List.of("best")).run().said())
        .contains("Nothing is left to play");

    tournament.amend(rule -> rule.withdraw("best"));

    assertThat(tournament.set("candidates", null).field("x", "y").run().text())
        .contains(": 0 games");
  }

  @Test
  void aLaterRunAddsACandidateToAGauntlet() {
    tournament
        .field("x", "new", "y")
        .set("format", "gauntlet")
        .set("candidates", List.of("new"))
        .run();
    List<GameRecord> first = tournament.games();

    tournament.enter("newer", "good").set("candidates", List.of("new", "newer")).run();

    assertThat(tournament.games())
        .hasSize(8)
        .containsAll(first)
        .noneMatch(game -> game.key().id().matches("1-new.*-new.*"));
    assertThat(refusal(tournament.set("candidates", List.of("new", "newer", "x"))::run))
        .contains("\"x\" has played as an opponent");
    assertThat(refusal(tournament.set("candidates", List.of("neww"))::run))
        .contains("Did you mean \"new\"?");
  }
}
