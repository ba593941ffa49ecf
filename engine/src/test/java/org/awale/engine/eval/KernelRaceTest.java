package org.awale.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class KernelRaceTest {
  private final AtomicBoolean switched = new AtomicBoolean();

  @Test
  void aLuckyRoundIsNoVictory() {
    AtomicInteger rounds = new AtomicInteger();
    new KernelRace(
            () -> rounds.incrementAndGet() > 100 || rounds.get() % 4 != 0, () -> switched.set(true))
        .run(Duration.ofMinutes(1), false);
    assertThat(switched).isTrue();
    assertThat(rounds).hasValue(105);
  }

  @Test
  void aKernelThatIsCompiledAfterTheWaitIsStillUsed() {
    AtomicBoolean compiled = new AtomicBoolean();
    new KernelRace(compiled::get, () -> switched.set(true)).run(Duration.ofMillis(1), false);
    assertThat(switched).isFalse();
    compiled.set(true);
    await().atMost(Duration.ofMinutes(1)).untilTrue(switched);
  }
}
