package org.awale.referee.app.cli.serve;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.awale.referee.app.Wiring;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.tournament.settings.EngineArgument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FollowedEngineTest {
  @Test
  void itIsBuiltAgainOnlyAfterItsFilesHaveChanged(@TempDir Path dir) throws Exception {
    Path file = Files.writeString(dir.resolve("engine.py"), "print('uciok')");
    AtomicInteger builds = new AtomicInteger();
    FollowedEngine engine =
        new FollowedEngine(
            () -> EngineArgument.source(dir.toString(), Wiring.SETTINGS.blank()),
            files -> {
              String build = "build " + builds.incrementAndGet();
              return (slot, limit) -> {
                throw new EngineFailure(
                    Cause.of(CauseKind.UNRECOGNISED).with(Argument.DETAIL, build));
              };
            });

    assertThatThrownBy(() -> engine.open(0, Duration.ZERO)).hasMessage("build 1");
    Files.writeString(file, "print('uciok', flush=True)");
    assertThatThrownBy(() -> engine.open(0, Duration.ZERO)).hasMessage("build 2");
    assertThatThrownBy(() -> engine.open(0, Duration.ZERO)).hasMessage("build 2");
  }
}
