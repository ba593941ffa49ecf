package org.awale.referee.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.tournament.testing.TestTournament.refusal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.ogn.OgnFiles;
import org.awale.referee.arbiter.ogn.Verification;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.ratings.RatingPool;
import org.awale.referee.tournament.results.GameSelection;
import org.awale.referee.tournament.results.PositionsExport;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** House rules on their way from the file to all that a run writes, and into later commands. */
class HouseRulesRunTest {
  private static final String WORDS = "abapa,seedsPerPit=3,grandSlam=captures,maxPlies=120";

  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(strings = {"builtin:balanced", "builtin:decisive", "none"})
  void allThatARunWritesHasItsRules(String openings) {
    Rules rules = Rules.parse(WORDS);
    TestTournament tournament = under("t", WORDS).set("openings", openings).set("rounds", 4);

    TestTournament.Ended ended = tournament.run();

    assertThat(ended.said()).contains("Rules: " + WORDS + ". Each pit starts with 3 seeds.");
    assertThat(ended.text()).contains(WORDS + " rules");
    assertThat(tournament.results().get("rules").getAsString())
        .isEqualTo("abapa,seedsPerPit=3,grandSlam=captures");
    assertThat(tournament.results().get("maxPlies").getAsInt()).isEqualTo(120);
    assertThat(tournament.games()).extracting(GameRecord::start).containsOnly(rules.start());
    List<Rules> verified = new ArrayList<>();
    OgnFiles.forEachGame(
        tournament.out().resolve("games.ogn"),
        (game, number) -> {
          assertThat(Verification.of(game).passed()).isTrue();
          verified.add(game.replay().rules());
        });
    assertThat(verified).hasSize(8).containsOnly(rules);
  }

  @Test
  void theSameRulesInOtherWordsResumeAndOthersAreRefusedByName() {
    TestTournament tournament = under("t", "codingame");
    tournament.run();

    tournament.set("rules", "awale, fewSeeds=0, leftovers=uncounted");
    tournament.set("repetition", false).set("maxPlies", 200);
    assertThat(tournament.run().said()).contains("Nothing is left to play");

    assertThat(refusal(tournament.set("grandSlam", "captures")::run))
        .contains("\"grandSlam\" was no-capture and is now captures");
  }

  @Test
  void shardsMergeOnlyUnderEqualRules() {
    TestTournament tournament = under("t", "awari,seedsPerPit=6").set("rounds", 2);
    tournament.runInto("one", "1/2");
    tournament.set("rules", "awari").set("seedsPerPit", 6).runInto("two", "2/2");
    tournament.set("seedsPerPit", 5).runInto("other", "2/2");

    assertThat(refusal(() -> tournament.merge("one", "other"))).contains("\"seedsPerPit\" is ");
    assertThat(tournament.merge("one", "two").standings().isComplete()).isTrue();
  }

  @Test
  void resultsOfDifferentGamesAreNotPutTogether() {
    TestTournament house = under("house", "awale,fewSeeds=6");
    TestTournament awale = under("awale", "awale");
    TestTournament abapa = under("abapa", "abapa");
    List.of(house, awale, abapa).forEach(TestTournament::run);
    String difference = "\"fewSeeds\" is 6 in the first and 3 in the second";
    List<String> said = new ArrayList<>();

    assertThat(refusal(() -> rate(said, house.out(), awale.out()))).contains(difference);
    assertThat(refusal(() -> rate(said, house.out().resolve("games.ogn"), awale.out())))
        .contains(difference);
    rate(said, awale.out(), abapa.out());
    assertThat(said).anyMatch(line -> line.contains("different rules: abapa and awale"));

    PositionsExport export =
        new PositionsExport(
            List.of(house.out(), awale.out()), new GameSelection("", "", "", ""), said::add);
    assertThat(refusal(() -> export.write(dir.resolve("positions.csv")))).contains(difference);

    TestTournament last = under("final", null).set("seeding", Map.of("from", "house"));
    assertThat(refusal(last::run)).contains(difference, "\"rules\": \"awale,fewSeeds=6\"");
    assertThat(last.set("fewSeeds", 6).run().standings().isComplete()).isTrue();
  }

  @Test
  void aKeyChangesTheSetButMayNotContradictTheWords() {
    assertThat(under("t", "codingame").set("maxPlies", 20).run().standings().manifest().rules())
        .isEqualTo(Rules.parse("codingame,maxPlies=20"));
    assertThat(refusal(under("clash", "awale,maxPlies=1000").set("maxPlies", 20)::run))
        .contains("clash.json: the rules say maxPlies=1000", "on its own, as 20");
  }

  @Test
  void rulesAsAnObjectAreToldTheirWords() {
    assertThat(refusal(under("t", Map.of("name", "abapa", "seedsPerPit", 3))::run))
        .contains("\"rules\": \"abapa,seedsPerPit=3\"");
  }

  private TestTournament under(String name, Object rules) {
    return new TestTournament(dir, name)
        .enter("alpha", "good")
        .enter("beta", "better")
        .set("maxPlies", null)
        .set("rules", rules);
  }

  private static void rate(List<String> said, Path... sources) {
    new RatingPool(List.of(sources), Map.of(), false, false, said::add).fit();
  }
}
