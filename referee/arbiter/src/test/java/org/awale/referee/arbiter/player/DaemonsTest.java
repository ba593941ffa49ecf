package org.awale.referee.arbiter.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class DaemonsTest {
  @Test
  void anInterruptedOwnerStillWaitsForItsThreadsToEnd() {
    Thread worker =
        Daemons.start(
            "worker",
            () -> {
              while (!Thread.interrupted()) {
                LockSupport.park();
              }
              LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            });

    Thread.currentThread().interrupt();
    Daemons.end(List.of(worker), Duration.ofMinutes(1));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(worker.isAlive()).isFalse();
  }
}
