package org.awale.referee.tournament.shards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.tournament.testing.TestTournament.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.rulings.Decisions;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.testing.TestTournament;
import org.awale.referee.tournament.text.StandingsText;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shards of a round robin of three, merged in many ways. */
class MergeTest {
  @TempDir Path dir;
  private TestTournament tournament;

  @BeforeEach
  void playTheFirstShard() {
    tournament = new TestTournament(dir, "t").set("rounds", 2).field("ama", "bea", "gus");
    tournament.runInto("one", "1/2");
  }

  @Test
  void aShardCountsOnceUnderAnyNameOrAsACopy() throws IOException {
    tournament.runInto("two", "2/2");
    Files.copy(
        dir.resolve("two/tournament.db"),
        Files.createDirectory(dir.resolve("copy")).resolve("tournament.db"));

    String said = tournament.merge("one", "two", "one/.", "copy").said();

    assertThat(said).contains("is named twice, and counts once", "copy has 6 games that a folder");
    assertHasTheGamesOfOneWholeRun();
  }

  @Test
  void aRunPlaysWhatAMergeLacks() {
    assertThat(tournament.merge("one").missing().count()).isEqualTo(6);

    assertThat(tournament.run().said()).contains("6 games left of 12");
    assertHasTheGamesOfOneWholeRun();
  }

  @Test
  void refusesAnotherTournamentBeforeItWritesAnything() {
    tournament.set("seed", 2).runInto("seed", "2/2");
    tournament.set("seed", 1).enter("late", "good").runInto("late", "2/2");

    assertThat(refusal(() -> tournament.merge("one", "seed")))
        .contains(
            "seed is not of the same tournament as "
                + dir.resolve("one")
                + ": \"seed\" is 2 here and 1 there");
    assertThat(refusal(() -> tournament.merge("one", "late")))
        .contains("\"late\" is entered here but not there");
    assertThat(refusal(() -> tournament.merge("one", "nowhere")))
        .contains("nowhere has no tournament.db");
    assertThat(tournament.out()).doesNotExist();
  }

  @Test
  void keepsTheVerdictOfAnSprt() {
    tournament.field("ama", "bea").set("sprt", Map.of("elo0", 0, "elo1", 5)).runInto("test", "1/1");

    Standings merged = tournament.merge("test").standings();

    assertThat(merged.isComplete()).isTrue();
    assertThat(StandingsText.of(merged)).contains("SPRT [0, 5]", "inconclusive");
  }

  @Test
  void aShardThatDiedAtItsStartIsLeftOut() {
    tournament.write("dead/.lock", "");

    TestTournament.Merged merged = tournament.merge("dead", "one");

    assertThat(merged.said()).contains("dead holds no tournament yet");
    assertThat(merged.missing().byShard())
        .singleElement()
        .asString()
        .contains("shard 2/2 lacks 6 games");
  }

  @Test
  void shardsThatTookTheEntriesInDifferentOrdersArePointedOut() {
    tournament.field("beta", "gamma").runInto("early", "1/2");
    tournament.field("alpha", "beta", "gamma").runInto("early", "1/2");
    tournament.runInto("late", "2/2");

    TestTournament.Merged merged = tournament.merge("early", "late");

    assertThat(merged.said()).contains("in different orders");
    assertThat(merged.missing().byShard()).isNotEmpty().noneMatch(line -> line.contains("lacks"));
    tournament.run();
    assertThat(tournament.games()).hasSize(12);
  }

  @Test
  void theRulingsOfEveryFolderHoldAfterEachMerge() {
    tournament.runInto("two", "2/2");
    amend("one", rule -> rule.withdraw("gus"));
    amend("one", rule -> rule.award("1-ama-bea", "draw"));
    amend("two", rule -> rule.replay("2-ama-bea"));
    tournament.runInto("two", "2/2");

    assertThat(tournament.merge("one", "two").missing().count()).isZero();
    tournament.amend(rule -> rule.rename("bea", "Bea"));
    assertThat(tournament.merge("two", "one").missing().count()).isZero();

    assertThat(tournament.results().getAsJsonArray("rulings")).hasSize(4);
    assertThat(tournament.sql("SELECT winner || north FROM games WHERE id = '1-ama-bea'"))
        .containsExactly("drawBea");
    assertThat(tournament.sql("SELECT count(*) || ' ' || status FROM all_games GROUP BY status"))
        .containsExactly("4 counts", "1 replayed", "8 withdrawn");
    assertThat(tournament.amend(rule -> rule.reinstate("gus")).text()).contains(": 12 games");
  }

  @Test
  void aReplayThatTheMergedFolderAwaitsIsNotFilledWithTheOldGame() {
    tournament.runInto("two", "2/2");
    tournament.merge("one", "two");
    tournament.amend(rule -> rule.replay("1-ama-bea"));

    assertThat(tournament.merge("one", "two").missing().byShard())
        .containsExactly("rulings ask for the replay of 1 game: 1-ama-bea");
    assertThat(tournament.run().said()).contains("1 game left of 12");
  }

  @Test
  void aShardThatBeganAfterARenamingAndAWithdrawalIsOfTheSameTournament() {
    amend("one", rule -> rule.rename("bea", "Bea"));
    amend("one", rule -> rule.withdraw("gus"));
    tournament.field("ama", "Bea").runInto("two", "2/2");

    assertThat(tournament.merge("two", "one").missing().count()).isZero();

    assertThat(tournament.sql("SELECT round || south || north FROM games"))
        .containsExactlyInAnyOrder("1amaBea", "1Beaama", "2amaBea", "2Beaama");
  }

  @Test
  void aRepeatedMergeReplacesOnceAndKeepsTheAwards() {
    tournament.enter("gus", "null").runInto("one", "1/2", "gus");
    tournament.runInto("two", "2/2");
    tournament.merge("one", "two");
    tournament.enter("ama", "better").runInto("one", "1/2", "ama");
    tournament.runInto("two", "2/2", "ama");
    tournament.merge(List.of("ama"), "one", "two");
    tournament.amend(rule -> rule.award("1-ama-bea", "draw"));

    assertThat(tournament.merge(List.of("ama"), "one", "two").missing().count()).isZero();

    assertThat(
            tournament.sql("SELECT south_version || status FROM all_games WHERE id = '1-ama-bea'"))
        .containsExactly("1replaced", "2counts");
    assertThat(tournament.sql("SELECT status FROM game_status WHERE awarded = 'draw'"))
        .containsExactly("counts");
    assertThat(
            new TestTournament(dir, "final").set("seeding", Map.of("from", "t", "top", 2)).dryRun())
        .contains("2 engines: 2 started");
  }

  private void amend(String shard, Function<Decisions, Decision> ruling) {
    tournament.amend(dir.resolve(shard), "", ruling);
  }

  private void assertHasTheGamesOfOneWholeRun() {
    tournament.runInto("whole", "1/1");
    assertThat(summaries(tournament.out()))
        .containsExactlyInAnyOrderElementsOf(summaries(dir.resolve("whole")));
  }

  /** Returns the games without their times, in which two runs differ. */
  private static List<String> summaries(Path folder) {
    return TestTournament.games(folder).stream()
        .map(game -> game.key() + game.moves() + game.start() + game.outcome())
        .toList();
  }
}
