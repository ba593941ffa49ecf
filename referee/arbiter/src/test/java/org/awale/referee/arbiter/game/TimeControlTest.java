package org.awale.referee.arbiter.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.testing.Garble;
import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeControlTest {
  @ParameterizedTest
  @CsvSource({
    "10+0.1, 10+0.1",
    "' 10 + .10 ', 10+0.1",
    "60, 60+0",
    "40/60, 40/60",
    "40/60+1, 40/60+1",
    "MoveTime = 100, movetime=100",
    "depth=4, depth=4",
    "nodes=5000, nodes=5000",
    "1:00+1, 60+1",
    "0:10+0.1, 10+0.1",
    "40/2:30, 40/150",
    "tc=8+0.08, 8+0.08",
    "tc=0+0.01, 0.01+0.01",
    "tc=0/10+0.1, 10+0.1",
    "tc=inf/10+0.1, 10+0.1",
    "st=0.1, movetime=100",
    "plies=4, depth=4",
    "inf, inf",
    "tc=inf plies=4, depth=4",
    "'nodes=9,depth=3, 1+0.01', 1+0.01 depth=3 nodes=9",
    "st=1 nodes=9, movetime=1000 nodes=9"
  })
  void readsWhatPeopleType(String typed, String meant) {
    assertThat(TimeControl.parse(typed)).hasToString(meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "10+0,1",
        "0+0",
        "-1+0",
        "40/0+1",
        "1+0.0001",
        "depth=0",
        "movetime=1s",
        "1+0 st=1",
        "depth=1 plies=2",
        "st=0",
        "10,5",
        "10 5",
        "9999:999999"
      })
  void refusesTheRest(String typed) {
    assertThatThrownBy(() -> TimeControl.parse(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("is not a time control");
  }

  @ParameterizedTest
  @CsvSource({
    "1+0.01 depth=3 nodes=9, go wtime 1000 btime 1000 winc 10 binc 10 depth 3 nodes 9, 1100",
    "st=0.2 plies=4, go movetime 200 depth 4, 300",
    "depth=2 nodes=9, go depth 2 nodes 9, 60100",
    "inf, go, 60100"
  })
  void sendsEveryLimitAndTimesByTheOneOnTime(String typed, String go, long allowedMillis) {
    GameClock clock = new GameClock(TimeControl.parse(typed), Timing.DEFAULT);

    assertThat(clock.go(Side.SOUTH, clock)).isEqualTo(go);
    assertThat(clock.allowance()).hasMillis(allowedMillis);
  }

  @Provide
  Arbitrary<String> controls() {
    return Garble.of(
        "10+0.1",
        "40/60",
        "movetime=100",
        "depth=4",
        "nodes=5000",
        "tc=1:00+1 plies=4",
        "st=0.1,nodes=5",
        "inf");
  }

  @Property(seed = "1")
  void anyTextIsAControlOrIsRefused(@ForAll("controls") String text) {
    Garble.parsed(text, TimeControl::parse)
        .ifPresent(control -> assertThat(TimeControl.parse(control.toString())).isEqualTo(control));
  }
}
