package org.awale.referee.arbiter.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Garble;
import org.awale.referee.arbiter.testing.RandomRules;
import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulesTest {
  @Property(seed = "1")
  void rulesComeBackFromTheirWords(@ForAll long seed) {
    Rules rules = RandomRules.draw(new Random(seed));
    assertThat(Rules.parse(rules.toString())).isEqualTo(rules);
  }

  @Provide
  Arbitrary<String> words() {
    return Garble.of("abapa,repetition=false,leftovers=uncounted,maxPlies=240", "seedsPerPit=6");
  }

  @Property(seed = "1")
  void anyTextIsRulesOrIsRefused(@ForAll("words") String text) {
    Garble.parsed(text, Rules::parse)
        .ifPresent(rules -> assertThat(Rules.parse(rules.toString())).isEqualTo(rules));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          awale,fewSeeds=0                                        | abapa
          abapa,grandSlam=forbidden,leftovers=uncounted           | awari
          abapa,repetition=false,leftovers=uncounted,maxPlies=200 | codingame
          abapa,repetition=false,leftovers=uncounted,maxPlies=240 | abapa,leftovers=uncounted,repetition=false,maxPlies=240
          awari,seedsPerPit=3                                     | awari,seedsPerPit=3
          seedsPerPit=6                                           | awale,seedsPerPit=6
          ' Abapa , REPETITION = False, '                         | abapa,repetition=false
          abapa maxPlies=0240                                     | abapa,maxPlies=240
          """)
  void theSameRulesHaveTheSameWords(String typed, String shown) {
    assertThat(Rules.parse(typed)).hasToString(shown).isEqualTo(Rules.parse(shown));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                            | unknown rule set
          ','                           | unknown rule set
          awary                         | Did you mean "awari"?
          abapa,awale                   | "awale" in the rules is not KEY=VALUE
          abapa,repetition              | "repetition" in the rules is not KEY=VALUE
          awale,seedPerPit=3            | Did you mean "seedsPerPit"?
          awale,seedsPerPit=7           | seedsPerPit is "7". Write a number from 3 to 6.
          awale,fewSeeds=-1             | from 0 to 12
          awale,maxPlies=99999999999    | from 1 to 10000
          awale,grandSlam=capture       | Did you mean "captures"?
          awale,repetition=no           | Choose from: true, false
          awale,fewSeeds=2,fewSeeds=4   | give fewSeeds twice
          """)
  void aSlipIsNamed(String typed, String message) {
    assertThatThrownBy(() -> Rules.parse(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aPositionMustHaveTheSeedsOfItsRules() {
    assertThatThrownBy(() -> new Game(Rules.parse("seedsPerPit=6"), Position.STARTPOS))
        .hasMessageContaining("has 48 seeds, and a game with seedsPerPit=6 has 72");
  }

  @Test
  void aForbiddenGrandSlamIsRefusedAsOne() {
    Game game = new Game(RuleSet.AWARI.rules(), Fen.parse("2-0-0-1-0-2-1-2-0-0-0-0-20-20-S"));
    assertThatThrownBy(() -> game.play('F'))
        .hasMessageEndingWith("whole row, and another move is legal. The legal moves are AD.");
  }

  @ParameterizedTest
  @EnumSource
  void theManualHasEachSetsValues(HouseRule rule) {
    String row =
        Awale.read(Awale.ROOT.resolve("docs/reference/rules.md"))
            .lines()
            .filter(line -> line.startsWith("| `" + rule.key() + "`"))
            .findFirst()
            .orElseThrow();
    List<String> cells = List.of(row.replaceAll("[`, ]", "").split("\\|", 0));
    assertThat(cells)
        .endsWith(
            Arrays.stream(RuleSet.values())
                .map(set -> rule.valueIn(set.rules()))
                .toArray(String[]::new));
  }
}
