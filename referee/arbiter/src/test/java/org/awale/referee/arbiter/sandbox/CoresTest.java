package org.awale.referee.arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CoresTest {
  private static final String BEFORE = counters(100, 100, 100, 100);

  @Test
  void aBusyCoreIsGivenOutLast() {
    Cores cores = Cores.of("0-3", 0, BEFORE, counters(100, 110, 101, 109));
    assertThat(cores.order()).containsExactly(1, 3, 0, 2);
    assertThat(cores.of(4)).isEqualTo(1);
  }

  @Test
  void refereesThatStartTogetherBeginAtDifferentCores() {
    String idle = counters(110, 110, 110, 110);
    assertThat(Cores.of("0,2-3", 0, BEFORE, idle).order()).containsExactly(0, 2, 3);
    assertThat(Cores.of("0,2-3", 1, BEFORE, idle).order()).containsExactly(3, 0, 2);
  }

  private static String counters(int... idle) {
    StringBuilder text = new StringBuilder("cpu  9 9 9 9 9\n");
    for (int core = 0; core < idle.length; core++) {
      text.append("cpu" + core + " 7 0 7 " + idle[core] + " 0\n");
    }
    return text.toString();
  }
}
