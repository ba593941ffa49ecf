package org.awale.referee.arbiter.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleOptionsTest {
  private static final String TWO_SETS = "Rules type combo default awale var awale var abapa";
  private static final String FOUR_SETS = TWO_SETS + " var awari var codingame";
  private static final Map<String, String> ENGINES =
      Map.of(
          "plain",
          "Hash type spin default 1 min 1 max 2",
          "two sets",
          TWO_SETS + ";PlayOut type check default false",
          "any word",
          "Rules type string default awale",
          "four sets",
          FOUR_SETS,
          "narrow",
          "MaxPlies type spin default 200 min 1 max 200;"
              + "grandslam type combo default no-capture var no-capture var captures",
          "changes",
          "GrandSlam type string;FewSeeds type spin min 0 max 12;" + FOUR_SETS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          plain     | codingame                  | ''                                           | true
          plain     | awale,grandSlam=captures   | ''                                           | true
          plain     | awari                      | ''                                           | false
          two sets  | codingame                  | Rules=abapa PlayOut=false                    | true
          two sets  | awale,seedsPerPit=6        | Rules=awale PlayOut=false                    | true
          two sets  | awari,playOut=true         | Rules=abapa PlayOut=true                     | false
          any word  | awari                      | Rules=abapa                                  | false
          four sets | awari                      | Rules=awari                                  | true
          four sets | awale,grandSlam=forbidden  | Rules=awari                                  | true
          four sets | awari,grandSlam=no-capture | Rules=abapa                                  | true
          narrow    | codingame                  | grandslam=no-capture MaxPlies=200            | true
          narrow    | awari                      | ''                                           | false
          changes   | awale,grandSlam=forbidden  | Rules=awale GrandSlam=forbidden FewSeeds=3   | true
          """)
  void anEngineIsToldAsMuchAsItsOptionsTake(
      String engine, String rules, String sent, boolean hasTheMoves) {
    Identity identity = new Identity();
    for (String option : Objects.requireNonNull(ENGINES.get(engine)).split(";", -1)) {
      identity.read("option name " + option);
    }

    RuleOptions options = RuleOptions.of(identity, Rules.parse(rules));

    assertThat(String.join(" ", options.commands()).replace("setoption name ", ""))
        .isEqualTo(sent.replace("=", " value "));
    assertThat(options.tellsTheMoves()).isEqualTo(hasTheMoves);
  }
}
