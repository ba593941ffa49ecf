package org.awale.referee.arbiter.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssessmentTest {
  @ParameterizedTest
  @CsvSource({
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S,   cp 0,                   0.5,",
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S,   cp 110,                 0.73,",
    "1-1-0-1-0-0-0-1-1-0-1-0-20-22-S, cp 110,                 0.88,",
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S,   cp 900 wdl 100 400 500, 0.3,",
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S,   wdl 3 0 1,              0.75,",
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S,   cp 0 wdl 0 0 0,         0.5,",
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S,   cp 0 wdl 900 -1 5,      0.5,",
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S,   cp 0 wdl 900 100,       0.5,",
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S,   cp 99999999,            1,",
    "1-1-0-1-0-0-0-1-1-0-1-0-20-22-S, cp 200 proved,          1,    WIN",
    "1-1-0-1-0-0-0-1-1-0-1-0-20-22-S, cp -200 proved,         0,    LOSS",
    "1-1-0-1-0-0-0-1-1-0-1-0-20-22-S, mate 3 wdl 0 0 1000,    1,    WIN",
    "1-1-0-1-0-0-0-1-1-0-1-0-20-22-S, mate 0,                 0,    LOSS",
    "1-1-0-1-0-0-0-1-1-0-1-0-18-24-S, mate 3,                 0.5,",
    "1-1-0-1-0-0-0-1-1-0-1-0-18-24-S, wdl 1000 0 0,           0.5,",
    "1-1-0-1-0-0-0-1-1-0-1-0-25-17-S, mate -1,                1,    WIN",
    "0-0-0-0-0-1-1-0-0-0-2-0-22-22-S, cp 0 pv F,              0.5,  DRAW",
    "0-0-0-0-0-1-1-0-0-0-2-0-22-22-S, cp 0 pv A,              0.5,",
  })
  void believesAnEngineAsFarAsTheSeedsAllow(
      String fen, String report, double chances, @Nullable ProvedResult result) {
    Game game = new Game(Rules.parse("awale,playOut=true"), Fen.parse(fen));
    Assessment assessment = Assessment.of(game, Info.parse("info score " + report)).orElseThrow();
    assertThat(assessment.chances()).isCloseTo(chances, within(0.005));
    assertThat(assessment.result()).isEqualTo(result);
  }

  @Test
  void aLeadCountsForLessAmongMoreSeeds() {
    Game game = new Game(Rules.parse("seedsPerPit=6"));
    assertThat(Assessment.of(game, Info.parse("info score cp 110")).orElseThrow().chances())
        .isCloseTo(0.66, within(0.005));
  }

  @Test
  void aSilentEngineGivesNoAssessment() {
    assertThat(Assessment.of(new Game(Rules.DEFAULT), Info.NONE)).isEmpty();
  }
}
