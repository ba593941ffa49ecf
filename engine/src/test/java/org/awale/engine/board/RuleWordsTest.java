package org.awale.engine.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleWordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Awari | awari",
        "awale,fewSeeds=0 | abapa",
        "seedsperpit=6 | awale,seedsPerPit=6",
        "abapa, maxPlies = 240 grandSlam=Captures, | abapa,grandSlam=captures,maxPlies=240",
        "codingame,maxPlies=44 | abapa,leftovers=uncounted,repetition=false,maxPlies=44",
        "codingame,playOut=true | codingame,playOut=true"
      })
  void readsRulesAsPeopleTypeThem(String typed, String written) {
    assertThat(Rules.parse(typed)).hasToString(written);
  }

  @Test
  void readsWhatItWrites() {
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      Rules rules = RandomPositions.rules(random);
      assertThat(Rules.parse(rules.toString())).isEqualTo(rules);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | rules begin with one of [awale, abapa, awari, codingame]",
        "kalah | not with 'kalah'",
        "abapa,awari | KEY=VALUE",
        "abapa,seeds=3 | [seedsPerPit, grandSlam,",
        "abapa,seedsPerPit=7 | seedsPerPit takes a number from 3 to 6, not '7'",
        "abapa,maxPlies=99999999999 | from 1 to 10000",
        "abapa,repetition=0 | one of [true, false]",
        "abapa,fewSeeds=1,fewSeeds=2 | fewSeeds twice"
      })
  void namesWhatIsWrong(String typed, String cause) {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> Rules.parse(typed))
        .withMessageContaining(cause);
  }
}
