package org.awale.referee.arbiter.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;

/** Engine authors copy the house rules and their options from the specification's tables. */
class SpecRuleTablesTest {
  private static final String SPEC = Awale.read(Awale.ROOT.resolve("protocol-spec.md"));

  @Test
  void theTableOfHouseRulesHasEachSetsValues() {
    assertThat(
            rows(
                "(?m)^\\| `(\\w+)` \\| [^|\\n]+ \\|"
                    + " ([\\w-]+) \\|".repeat(RuleSet.values().length)
                    + "$"))
        .hasSize(6)
        .allSatisfy(
            row -> {
              HouseRule rule = HouseRule.parse(row.group(1));
              assertThat(IntStream.rangeClosed(2, row.groupCount()).mapToObj(row::group))
                  .containsExactlyElementsOf(
                      Stream.of(RuleSet.values()).map(set -> rule.valueIn(set.rules())).toList());
            });
  }

  @Test
  void theOptionsAreListedInTheOrderInWhichTheyAreSent() {
    assertThat(rows("\\| `(\\w+)` \\| (?:combo|spin|check) \\|"))
        .extracting(row -> row.group(1))
        .containsExactlyElementsOf(
            Stream.concat(
                    Stream.of(RuleOptions.RULES),
                    Stream.of(HouseRule.values()).map(HouseRule::option))
                .toList());
  }

  private static List<MatchResult> rows(String pattern) {
    return Pattern.compile(pattern).matcher(SPEC).results().toList();
  }
}
