package org.awale.referee.app.handout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.RandomRules;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandoutTest {
  /** Each of these differs from the default. */
  private static final Rules ODD =
      Rules.parse("codingame,seedsPerPit=3,grandSlam=captures,fewSeeds=7,maxPlies=90,playOut=true");

  @TempDir Path dir;

  @Test
  void theUsualRulesGetTheSpecificationAsItIs() throws IOException {
    Map<String, String> files = new Handout(Rules.DEFAULT, Optional.empty(), false).files();
    assertThat(files.get("protocol-spec.md"))
        .isEqualTo(Awale.read(Awale.ROOT.resolve("protocol-spec.md")));
    assertThat(files.get("student.md")).contains("Each pit starts with 4 seeds.");
  }

  @Test
  void noFileTellsTheUsualRulesToAClassWithOthers() throws IOException {
    Map<String, String> files = new Handout(ODD, Optional.empty(), false).files();
    assertThat(String.join("\n", files.values()))
        .doesNotContain("starts with 4", "holds 25", "add up to 48", "27,332", "or fewer are left")
        .doesNotContain("**captures nothing**", "slam takes nothing", "1,000 moves", "24–24");
    assertThat(files.get("protocol-spec.md"))
        .contains("starts with 3 seeds", "7 seeds or fewer", "reaches 90 moves", "add up to 36");
    assertThat(new Page(files.get("protocol-spec.md")).section("### 2.7"))
        .contains("famine")
        .doesNotContain("majority", "repetition");
    assertThat(files.get("student.md"))
        .contains("awale check . --rules " + ODD, "builtin:random --rules " + ODD)
        .contains(new RulesText(ODD).summary());
  }

  @ParameterizedTest
  @EnumSource
  void aHarnessGuideHasItsOwnLanguageAndNoProtocol(Starter language) throws IOException {
    Map<String, String> files = new Handout(ODD, Optional.of(language), false).files();
    String guide = files.get("student.md");
    assertThat(guide).contains("cd starters/" + language.label(), new RulesText(ODD).summary());
    assertThat(guide + files.get("rules.md"))
        .doesNotContain("bestmove", "uciok", "setoption", "protocol", "](", "2.10");
    for (Starter other : Starter.values()) {
      assertThat(guide.contains(other.playerFile())).isEqualTo(other == language);
    }
    assertThat(files).doesNotContainKey("harness/" + language.playerFile());
  }

  @Test
  void anyRulesGetASpecificationWithAnExampleOfAnEnding() throws IOException {
    Random random = new Random(7);
    for (int i = 0; i < 8; i++) {
      Rules rules = RandomRules.draw(random);
      Page page =
          new Page(new Handout(rules, Optional.empty(), false).files().get("protocol-spec.md"));
      assertThat(page.section("### 2.7")).as("%s", rules).containsPattern("\\| `\\d+-");
    }
  }

  @Test
  void theTournamentFileHasTheRules() {
    InProcess.run(dir, "init", "--rules", ODD.toString(), "--harness", "c").succeeded();
    assertThat(Wiring.SETTINGS.tournament(dir.resolve("tournament.json")).conditions().rules())
        .isEqualTo(ODD);
  }

  @Test
  void aMistypedFlagWritesNothing() {
    assertThat(InProcess.run(dir, "init", "--rules", "abapa,seedsPerPit=9").failedWith(2))
        .contains("from 3 to 6");
    assertThat(InProcess.run(dir, "init", "--harness", "pyton").failedWith(2)).contains("python");
    assertThat(dir).isEmptyDirectory();
  }

  @Test
  void rulesAreNotDroppedForAFolderThatHasItsFile() throws IOException {
    Files.writeString(dir.resolve("tournament.json"), "{}");
    assertThat(InProcess.run(dir, "init", "--gradescope", "--rules", "awari").failedWith(2))
        .contains("is there already");
  }

  @Test
  void theCountsAreThoseOfTheVectors() {
    Path vectors = Awale.ROOT.resolve("referee/arbiter/src/test/resources/rules/house-perft.tsv");
    assertThat(Awale.read(vectors).lines().skip(1).map(line -> line.split("\t", -1)))
        .filteredOn(row -> Integer.parseInt(row[2]) <= 6)
        .isNotEmpty()
        .allSatisfy(
            row ->
                assertThat(Perft.counts(Rules.parse(row[0]), Fen.parse(row[1])))
                    .element(Integer.parseInt(row[2]) - 1)
                    .isEqualTo(Long.valueOf(row[3])));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "abapa",
        "awari,seedsPerPit=3,fewSeeds=12",
        "codingame,seedsPerPit=6,grandSlam=captures,fewSeeds=1,maxPlies=2,playOut=true"
      })
  void theRowOfARuleTellsItFromItsOtherValues(String words) {
    Rules rules = Rules.parse(words);
    for (GrandSlam other : GrandSlam.values()) {
      assertTold(rules, "Grand slam (2.5)", rules.with(HouseRule.GRAND_SLAM, other.label()));
    }
    for (int other = 0; other <= HouseRule.FEW_SEEDS.highest(); other++) {
      assertTold(rules, "A capture that leaves", rules.with(HouseRule.FEW_SEEDS, other));
    }
    assertTold(rules, "A store of", rules.with(HouseRule.PLAY_OUT, !rules.playOut()));
  }

  private static void assertTold(Rules rules, String row, Rules other) {
    assertThat(
            Perft.positions(rules).entrySet().stream()
                .filter(each -> each.getKey().startsWith(row))
                .map(Map.Entry::getValue)
                .allMatch(from -> Perft.counts(other, from).equals(Perft.counts(rules, from))))
        .as("%s under %s", row, other)
        .isEqualTo(other.equals(rules));
  }
}
