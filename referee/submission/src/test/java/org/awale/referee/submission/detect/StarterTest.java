package org.awale.referee.submission.detect;

import static org.assertj.core.api.Assertions.assertThat;

import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StarterTest {
  private static final Rules ODD =
      Rules.parse("codingame,seedsPerPit=3,grandSlam=captures,fewSeeds=7,maxPlies=90,playOut=true");

  @ParameterizedTest
  @EnumSource
  void itIsUntouchedUnderAnyRulesUntilItsCodeChanges(Starter starter) {
    assertThat(starter.text(Rules.DEFAULT)).isEqualTo(starter.text());
    assertThat(starter.text(ODD)).isNotEqualTo(starter.text());
    assertThat(Starter.isUntouched(starter.text(ODD).replace("\n", "\r\n"))).isTrue();
    assertThat(Starter.isUntouched(starter.text(ODD).replace("6 *", "5 *"))).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void soIsAHarnesssExamplePlayer(Starter starter) {
    assertThat(Starter.isUntouched(starter.player().replace("IMPROVE THIS", "Done"))).isTrue();
    assertThat(Starter.isUntouched(starter.player().replace("return ", "return -"))).isFalse();
  }
}
