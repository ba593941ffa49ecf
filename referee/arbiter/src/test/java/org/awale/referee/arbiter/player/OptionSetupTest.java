package org.awale.referee.arbiter.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionSetupTest {
  private static final List<String> OFFERED =
      List.of(
          "Hash type spin default 16 min 1 max 1024",
          "Contempt type spin default 0 min -0.5 max 0.5",
          "Ponder type check default false",
          "Style type combo default Solid var Solid var All In",
          "Clear Hash type button",
          "EvalFile type string default <empty>",
          "Odd type slider",
          "Rules type combo default awale var awale");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      hash       | 64     | Hash value 64
      Hash       | 64.0   | Hash value 64
      Hash       | 1e3    | Hash value 1000
      Contempt   | -0.25  | Contempt value -0.25
      Ponder     | True   | Ponder value true
      Ponder     | 0      | Ponder value false
      Style      | all in | Style value All In
      Clear Hash | true   | Clear Hash
      Clear Hash | ''     | Clear Hash
      EvalFile   | ''     | EvalFile value <empty>
      EvalFile   | a b.nn | EvalFile value a b.nn
      Odd        | 7      | Odd value 7
      """)
  void eachTypeIsSentInItsOwnForm(String option, String value, String sent) {
    OptionSetup setup = setup(Map.of(option, value), RuleSet.AWALE);
    assertThat(setup.commands())
        .containsExactly("setoption name " + sent, "setoption name Rules value awale");
    assertThat(setup.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Hash       | -16   | a whole number from 1 to 1024
      Hash       | 1025  | a whole number from 1 to 1024
      Hash       | 1.5   | a whole number
      Hash       | 64MB  | a whole number
      Hash       | 1e999999999 | a whole number
      Contempt   | 1     | a number from -0.5 to 0.5
      Ponder     | maybe | true or false
      Style      | Wild  | one of Solid, All In
      Clear Hash | twice | true or false
      Threads    | 2     | does not offer
      rules      | abapa | the referee sets that to awale
      GrandSlam  | forbidden | the referee sets that to no-capture
      seedsperpit | 5    | the referee sets that to 4
      PlayOut    | true  | the referee sets that to false
      EngineTurn | north | the referee sets that to its side
      """)
  void aValueThatDoesNotFitIsNamedAndNotSent(String option, String value, String why) {
    OptionSetup setup = setup(Map.of(option, value), RuleSet.AWALE);
    assertThat(setup.commands()).containsExactly("setoption name Rules value awale");
    assertThat(setup.warnings())
        .singleElement()
        .satisfies(
            warning -> {
              assertThat(warning.option()).isEqualTo(option);
              assertThat(warning.text()).contains(option, why);
              assertThat(warning.isMisfit()).isTrue();
            });
  }

  @Test
  void aButtonSetToFalseIsNotPressed() {
    OptionSetup setup = setup(Map.of("Clear Hash", "false", "Rules", "awale"), RuleSet.AWALE);
    assertThat(setup.commands()).containsExactly("setoption name Rules value awale");
    assertThat(setup.warnings()).isEmpty();
  }

  @Test
  void anEngineThatLacksTheRulesButHasTheirMovesIsNotNamed() {
    assertThat(setup(Map.of(), RuleSet.ABAPA).warnings()).isEmpty();
    assertThat(setup(Map.of(), RuleSet.CODINGAME).warnings()).isEmpty();
  }

  @Test
  void anEngineThatKnowsOnlyAnotherGrandSlamIsNamed() {
    Identity identity = new Identity();
    identity.read("option name Rules type combo default awari var awari");

    assertThat(new OptionSetup(identity, Map.of(), Rules.DEFAULT).warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.text()).contains("awale", "one of awari"));
  }

  @Test
  void aRemarkIsKeptOnceForTheOptionThatItNames() {
    OptionSetup setup = setup(Map.of("Hash", "8", "EvalFile", "x"), RuleSet.AWALE);
    setup.read("info string ready");
    setup.read("info string EvalFile is unchanged: x has no hash");
    setup.read("info string EvalFile again");
    assertThat(setup.warnings())
        .extracting(OptionWarning::option, OptionWarning::text)
        .containsExactly(
            tuple("EvalFile", "says of its options: EvalFile is unchanged: x has no hash"));
  }

  @ParameterizedTest
  @CsvSource({"Hash, true", "CachedTables, false", "cachedtables, false"})
  void cachedTablesAreWarnedOfUnlessTheEntryDecides(String option, boolean warns) {
    Identity identity = new Identity();
    identity.read("option name CachedTables type check default true");
    identity.read("option name Hash type spin default 1 min 1 max 2");
    OptionSetup setup = new OptionSetup(identity, Map.of(option, "1"), Rules.DEFAULT);

    assertThat(setup.warnings())
        .isEqualTo(warns ? List.of(OptionWarning.CACHED_TABLES) : List.of());
  }

  private static OptionSetup setup(Map<String, String> options, RuleSet ruleSet) {
    Identity identity = new Identity();
    OFFERED.forEach(option -> identity.read("option name " + option));
    return new OptionSetup(identity, options, ruleSet.rules().with(HouseRule.MAX_PLIES, 400));
  }
}
