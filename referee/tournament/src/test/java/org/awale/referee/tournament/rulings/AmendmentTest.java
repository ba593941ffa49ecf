package org.awale.referee.tournament.rulings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.tournament.testing.TestTournament.refusal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.testing.TestTournament;
import org.awale.referee.tournament.text.RulingText;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rulings on a round robin of three, in which gus forfeits every game. */
class AmendmentTest {
  @TempDir Path dir;
  private TestTournament tournament;

  @BeforeEach
  void play() {
    tournament = new TestTournament(dir, "t").field("ama", "bea").enter("gus", "null");
    tournament.run();
  }

  @Test
  void aWithdrawnEntryLeavesTheStandingsAndComesBackWithItsGames() {
    List<GameRecord> all = tournament.games();

    tournament.amend("copied", rule -> rule.withdraw("gus"));

    assertThat(names()).containsExactlyInAnyOrder("ama", "bea");
    assertThat(tournament.results().getAsJsonArray("games")).hasSize(2);
    assertThat(tournament.sql("SELECT status FROM all_games"))
        .containsOnly("counts", "withdrawn")
        .hasSize(6);
    assertThat(tournament.sql("SELECT id FROM games"))
        .containsExactlyInAnyOrder("1-ama-bea", "1-bea-ama");
    assertThat(tournament.out().resolve("logs")).isEmptyDirectory();
    assertEveryExportSays("copied");

    tournament.amend(rule -> rule.reinstate("gus"));

    assertThat(tournament.games()).isEqualTo(all);
    assertThat(tournament.out().resolve("logs").toFile().list()).hasSize(4);
  }

  @Test
  void theFileMayKeepOrDropAWithdrawnEntry() {
    assertThat(refusal(tournament.field("ama", "bea")::run))
        .contains("\"gus\" is stored, but is no longer entered", "--withdraw");
    tournament.amend(rule -> rule.withdraw("gus"));

    tournament.set("rounds", 2).run();
    tournament.enter("gus", "null").set("rounds", 3).run();

    assertThat(tournament.games()).hasSize(6).noneMatch(game -> game.key().involves("gus"));
    assertThat(tournament.amend(rule -> rule.reinstate("gus")).said())
        .contains("8 games left to play");
    assertThat(tournament.run().text()).contains(": 18 games");
  }

  @Test
  void aRenamedEntryKeepsItsGamesUnderEitherNameInTheFile() {
    tournament.amend("misspelt", rule -> rule.rename("bea", "Béa"));

    assertThat(names()).containsExactlyInAnyOrder("ama", "Béa", "gus");
    assertThat(tournament.sql("SELECT north FROM games WHERE id = '1-ama-bea'"))
        .containsExactly("Béa");
    assertEveryExportSays("misspelt");
    assertThat(tournament.run().said()).contains("Nothing is left to play");
    assertThat(tournament.field("ama", "Béa", "gus").run().said())
        .contains("Nothing is left to play");

    tournament.enter("bea", "good").run();

    assertThat(names()).containsExactlyInAnyOrder("ama", "Béa", "gus", "bea");
    assertThat(tournament.games()).hasSize(12);
  }

  @Test
  void twoEntriesCanSwapTheirNames() {
    tournament.amend(rule -> rule.rename("ama", "other"));
    tournament.amend(rule -> rule.rename("gus", "ama"));
    tournament.amend(rule -> rule.rename("other", "gus"));

    assertThat(tournament.set("rounds", 2).run().text()).containsPattern("ama +8 illegal-move");
  }

  @Test
  void anAwardChangesTheResultEverywhereAndKeepsTheMoves() {
    tournament.amend("a loose cable", rule -> rule.award("1-ama-gus", "north"));

    assertThat(tournament.results().getAsJsonArray("games").get(1).toString())
        .contains(
            "\"id\":\"1-ama-gus\"",
            "\"winner\":\"north\"",
            "\"playedWinner\":\"south\"",
            "\"rulings\":[1]");
    assertThat(tournament.results().getAsJsonArray("standings").get(2).toString())
        .contains("\"name\":\"gus\"", "\"points\":1.0");
    assertThat(tournament.sql("SELECT winner FROM games WHERE id = '1-ama-gus'"))
        .containsExactly("north");
    assertEveryExportSays("a loose cable");
    assertThat(tournament.read("logs/1-ama-gus.log")).contains("It counts as: gus (North) wins");
  }

  @Test
  void theNextRunPlaysAReplayAndAnUndoBringsTheFirstGameBack() {
    List<GameRecord> first = tournament.games();

    assertThat(tournament.amend("appeal", rule -> rule.replay("1-ama-bea")).text())
        .contains("5 of 6 games");
    assertThat(refusal(() -> tournament.amend(rule -> rule.replay("1-ama-bea"))))
        .contains("already to be played again");
    assertThat(tournament.run().said()).contains("1 game left of 6");

    assertThat(tournament.games())
        .hasSize(6)
        .filteredOn(game -> !first.contains(game))
        .extracting(game -> game.key().id())
        .containsExactly("1-ama-bea");
    assertEveryExportSays("appeal");

    TestTournament.Ended undone = tournament.amend(rule -> rule.undo(1));

    assertThat(tournament.games()).isEqualTo(first);
    assertThat(rulings(undone).lines()).hasSize(2).first().asString().contains("(undone)");
  }

  @Test
  void anAwardCallsOffAReplayThatIsStillDue() {
    tournament.amend(rule -> rule.replay("1-ama-bea"));
    tournament.amend(rule -> rule.award("1-ama-bea", "draw"));

    assertThat(tournament.run().said()).contains("Nothing is left to play");
    assertThat(refusal(() -> tournament.amend(rule -> rule.undo(1))))
        .contains("ruling 2 has overruled ruling 1");
  }

  @Test
  void aReplacedVersionAndItsRulingsAreHistory() {
    tournament.amend(rule -> rule.award("1-ama-gus", "north"));

    TestTournament.Ended run = tournament.enter("gus", "null 2").run("gus");

    assertThat(
            tournament.sql(
                "SELECT DISTINCT north_version || status || winner FROM all_games WHERE id = '1-ama-gus'"))
        .containsExactlyInAnyOrder("1replacednorth", "2countssouth");
    assertThat(tournament.results().getAsJsonArray("standings").get(2).toString())
        .contains("\"version\":2", "\"idName\":\"Memory null 2\"");
    assertEveryExportSays("Memory null 2");
    assertThat(rulings(run)).contains("of a version that has been replaced since");
  }

  @Test
  void aBadRulingIsRefusedAndStoresNothing() {
    Map<String, Function<Decisions, Decision>> byComplaint =
        Map.of(
            "Did you mean \"ama\"?", rule -> rule.withdraw("amma"),
            "is not withdrawn", rule -> rule.reinstate("ama"),
            "two entries would have the name \"bea\"", rule -> rule.rename("ama", "bea"),
            "has no game \"2-ama-bea\"", rule -> rule.replay("2-ama-bea"),
            "Choose from: south, north, draw", rule -> rule.award("1-ama-bea", "ama"),
            "is for a Swiss or a knockout", rule -> rule.pairAgain(1),
            "there is no ruling 1", rule -> rule.undo(1));

    byComplaint.forEach(
        (complaint, ruling) ->
            assertThat(refusal(() -> tournament.amend(ruling))).contains(complaint));

    assertThat(tournament.sql("SELECT id FROM rulings")).isEmpty();
  }

  @Test
  void aRulingOnAnEarlierRoundOfABracketSaysThatLaterOnesStand() {
    TestTournament cup =
        new TestTournament(dir, "cup")
            .set("format", "knockout")
            .field("a", "b")
            .enter("c", "null")
            .enter("d", "null");
    cup.run();
    List<GameRecord> games = cup.games();
    cup.amend(rule -> rule.award("1-d-a", "south"));

    TestTournament.Ended turned = cup.amend(rule -> rule.award("1-a-d", "north"));

    assertThat(turned.said())
        .contains(
            "were paired before this ruling",
            "awale amend " + ShellWords.quote(cup.out().toString()) + " --pair-again 2");
    assertThat(turned.text()).contains("d wins *");
    assertThat(cup.run().said()).contains("Nothing is left to play");
    assertThat(cup.games()).isEqualTo(games);

    cup.amend(rule -> rule.pairAgain(2));

    assertThat(cup.run().text())
        .containsPattern("\\(4\\) d +0-2 +\\(2\\) b +b wins the tournament");
    assertThat(cup.sql("SELECT DISTINCT status FROM all_games"))
        .containsExactlyInAnyOrder("counts", "unpaired");
  }

  @Test
  void reinstatingAnEntryThatTheBracketLacksSaysHowToDrawItAgain() {
    TestTournament cup =
        new TestTournament(dir, "cup").set("format", "knockout").field("a", "b", "c");
    cup.run();
    cup.amend(rule -> rule.withdraw("a"));
    cup.amend(rule -> rule.pairAgain(1));
    cup.run();

    assertThat(cup.amend(rule -> rule.reinstate("a")).said()).contains("--pair-again 1");
  }

  private static String rulings(TestTournament.Ended ended) {
    Contest contest = ended.standings().contest();
    return RulingText.lines(contest, contest.rulings());
  }

  private List<String> names() {
    return tournament.results().getAsJsonArray("standings").asList().stream()
        .map(row -> row.getAsJsonObject().get("name").getAsString())
        .toList();
  }

  private void assertEveryExportSays(String text) {
    assertThat(List.of("results.json", "standings.csv", "games.ogn"))
        .allSatisfy(file -> assertThat(tournament.read(file)).contains(text));
  }
}
