package org.awale.referee.tournament.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.tournament.testing.TestTournament.refusal;

import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finals that take their field from the standings of another run. */
class SeededFieldTest {
  @TempDir Path dir;
  private TestTournament tournament;

  @BeforeEach
  void makeTheFirstRun() {
    tournament = new TestTournament(dir, "t");
  }

  @Test
  void aFinalTakesItsFieldFromAnotherRunAndKeepsIt() {
    tournament
        .enter("broken", "null")
        .enter("cheat", "good")
        .enter("second", "late")
        .enter("first", "good")
        .run();
    tournament.amend(rule -> rule.withdraw("cheat"));
    tournament.amend(rule -> rule.rename("second", "Ama"));
    TestTournament knockout =
        seeded("finals/f", Map.of("from", "../t", "top", 2))
            .set("format", "knockout")
            .set("timeControl", "depth=2");

    TestTournament.Ended run = knockout.run();

    assertThat(run.said()).contains("1 first, 2 Ama.");
    assertThat(run.text()).containsPattern("\\(1\\) first .* \\(2\\) Ama");

    tournament.amend(rule -> rule.withdraw("Ama"));
    TestTournament.Ended again = knockout.run();

    assertThat(again.said()).contains("would now give another field");
    assertThat(again.text()).isEqualTo(run.text());
  }

  @Test
  void nobodyGetsAPlaceInAFinalByNameOrFromAnUnfinishedRun() {
    tournament.enter("first", "good").enter("ama", "null").enter("bea", "null").run();
    TestTournament topTwo = seeded("f", Map.of("from", "t", "top", 2));

    assertThat(refusal(topTwo::run))
        .contains("\"ama\" and \"bea\" share the last place. Set \"top\" to 3");

    tournament.amend(rule -> rule.replay("1-ama-bea"));

    assertThat(refusal(topTwo::run)).contains("has 5 of its 6 games");
    assertThat(topTwo.out()).doesNotExist();
  }

  @Test
  void eachRunOfAChainPlaysTheRightEnginesAfterTwoNamesWereSwapped() {
    tournament.enter("ama", "good").enter("bea", "null").run();
    tournament.amend(rule -> rule.rename("ama", "x"));
    tournament.amend(rule -> rule.rename("bea", "ama"));
    tournament.amend(rule -> rule.rename("x", "bea"));

    assertThat(seeded("semi", Map.of("from", "t")).set("timeControl", "depth=2").run().text())
        .containsPattern("ama +2 illegal-move");
    assertThat(seeded("final", Map.of("from", "semi")).dryRun())
        .contains("bea: started, as \"Memory good")
        .doesNotContain("Warning");
  }

  @Test
  void aQualifierThatTheFileLacksIsNamed() {
    tournament.field("a", "b").run();

    assertThat(refusal(seeded("f", Map.of("from", "t")).field("a")::run))
        .contains("seeding: \"b\" has a place, but is not among");
  }

  @Test
  void aHigherTopAddsTheNextOfTheStandings() {
    tournament.enter("third", "null").enter("second", "late").enter("first", "good").run();
    seeded("f", Map.of("from", "t", "top", 2)).run();

    TestTournament.Ended run = seeded("f", Map.of("from", "t", "top", 3)).run();

    assertThat(run.standings().manifest().ids()).containsExactly("first", "second", "third");
    assertThat(run.said()).contains("4 games left of 6").doesNotContain("Warning");
  }

  @Test
  void aShardSeedsNobody() {
    tournament.field("a", "b", "c").runInto("one", "1/2");

    assertThat(refusal(seeded("f", Map.of("from", "one"))::run)).contains("holds only shard 1/2");
  }

  private TestTournament seeded(String name, Map<String, ?> seeding) {
    return new TestTournament(dir, name).set("seeding", seeding);
  }
}
