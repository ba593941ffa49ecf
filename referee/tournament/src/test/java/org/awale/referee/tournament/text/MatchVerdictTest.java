package org.awale.referee.tournament.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchVerdictTest {
  private final MatchVerdict verdict = new MatchVerdict("new", "old");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0|0|2|0|18|new is better than old: the chance that it is better is over 99%
      18|0|2|0|0|new is worse than old: the chance that it is worse is over 99%
      5|0|5|0|10|new is probably better than old: the chance that it is better is about 91%, and at this score it takes about 46 more games to be sure
      5|0|9|0|6|It is too early to tell whether new is better than old: the chance that it is better is about 62%, and at this score it takes about 1,700 more games to be sure
      0|0|0|0|2|It is too early to tell whether new is better than old: that takes at least 6 more games
      25|0|50|0|25|The games show no clear difference between new and old: a gap of up to 48 Elo could hide in them, and about 600 more games would halve that
      """)
  void isAsSureAsThePairs(int ll, int ld, int even, int wd, int ww, String sentence) {
    assertThat(verdict.ofPairs(new Pentanomial(ll, ld, even, wd, ww))).isEqualTo(sentence);
  }

  @Test
  void theGamesThatItAsksForAreEnoughAtTheSameScore() {
    Pentanomial sofar = new Pentanomial(5, 0, 9, 0, 6);
    long times = (long) Math.ceil(1 + sofar.morePairsToBeSure() / sofar.pairs());

    assertThat(new Pentanomial(5 * times, 0, 9 * times, 0, 6 * times).los())
        .isBetween(0.975, 0.977);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0|5|ACCEPT_H1|3|false|new is better than old: the test says so wrongly at most about 5 times in 100
      0|5|ACCEPT_H0|-3|false|new is not better than old by 5 nElo or more: the test says so wrongly at most about 10 times
      -5|0|ACCEPT_H1|3|false|new is not worse than old by 5 nElo or more:
      -5|0|ACCEPT_H0|-3|false|new is worse than old:
      2|6|ACCEPT_H1|3|false|new is better than old by more than 2 nElo:
      0|5|CONTINUE|1|false|The test has not decided between new and old: at this pace it takes about 380 more games
      0|5|CONTINUE|0|false|The test has not decided between new and old: it needs more games
      0|5|CONTINUE|3|true|The games cannot tell whether new is better than old: forfeits would decide it
      """)
  void aTestClaimsOnlyWhatItsBoundsDo(
      double elo0,
      double elo1,
      Sprt.Decision decision,
      double llr,
      boolean forfeits,
      String start) {
    SprtProgress.State state =
        new SprtProgress.State(
            new Sprt(elo0, elo1, 0.05, 0.1),
            new Pentanomial(20, 0, 50, 0, 30),
            llr,
            decision,
            true,
            false,
            forfeits,
            false,
            List.of());

    assertThat(verdict.ofTest(state)).startsWith(start);
  }
}
