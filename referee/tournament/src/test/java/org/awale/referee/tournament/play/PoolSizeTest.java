package org.awale.referee.tournament.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PoolSizeTest {
  private static final long MIB = 1 << 20;

  @Test
  void enginesInPlayGetTheirLimitAndSuspendedOnesHalfOfTheRest() {
    assertThat(PoolSize.of(2, 4_096 * MIB, 512 * MIB)).isEqualTo(new PoolSize(8, 64, 1_024 * MIB));
  }

  @Test
  void aMachineWithoutMemoryToSpareKeepsFourEnginesASlot() {
    assertThat(PoolSize.of(4, 1_024 * MIB, 512 * MIB).enginesPerSlot(4, true)).isEqualTo(4);
  }

  @Test
  void onlySuspendedEnginesAreKeptInNumbers() {
    PoolSize size = PoolSize.of(1, 64_000 * MIB, 512 * MIB);

    assertThat(size.enginesPerSlot(1, true)).isEqualTo(32);
    assertThat(size.enginesPerSlot(1, false)).isEqualTo(4);
  }

  @Test
  void eachSlotKeepsItsLadderBesideTheUsualEngines() {
    PoolSize unconfined = PoolSize.of(2, 0, 1);
    assertThat(unconfined.withRungs(6, 2).enginesPerSlot(2, false)).isEqualTo(4 + 6);
    assertThat(unconfined.withRungs(1000, 2).enginesPerSlot(2, false)).isEqualTo(4 + 10);
  }
}
