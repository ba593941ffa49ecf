package org.awale.referee.submission.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.OptionalLong;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Link;
import org.junit.jupiter.api.Test;

class CommandNoteConnectorTest {
  /** The pool keeps few engines that it takes for awake, and starts the others again and again. */
  @Test
  void aSubmissionIsKnownToBeSuspended() throws EngineFailure {
    Link confined = mock(Link.class);
    when(confined.suspendedMemory()).thenReturn(OptionalLong.of(42));

    Link link = new CommandNoteConnector((slot, limit) -> confined, "").open(0, Duration.ZERO);

    assertThat(link.suspendedMemory()).hasValue(42);
  }
}
