package org.awale.referee.submission.build;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.jspecify.annotations.Nullable;

/**
 * How a submission fared before the first game.
 *
 * @param connector starts the engine, or fails as its build did
 * @param failure why the engine did not build or start
 * @param deviations a sentence for each way in which it was not built as its author wrote it
 * @param idName what the engine called itself, or "" if it did not start
 */
public record BuildResult(
    Submission submission,
    Connector connector,
    boolean built,
    @Nullable EngineFailure failure,
    List<String> deviations,
    String idName) {

  /** Builds a submission, and starts it once. */
  static BuildResult of(
      Submission submission,
      Protocol protocol,
      BuildCache buildCache,
      int slot,
      Duration startup,
      Watchdog watchdog)
      throws IOException {
    BuildCache.Built made;
    try {
      made = buildCache.build(submission);
    } catch (EngineFailure failure) {
      return new BuildResult(
          submission, BuildCache.failingConnector(failure), false, failure, List.of(), "");
    }
    Connector connector = made.connector();
    MachineCheck machine = new MachineCheck(buildCache.confinement(), buildCache.builds());
    for (int attempt = 1; ; attempt++) {
      Transcript transcript = new Transcript();
      Duration stalledBefore = watchdog.stalled();
      try {
        String idName =
            protocol.tryStart(connector.open(slot, startup), watchdog, transcript, startup);
        return new BuildResult(submission, connector, true, null, made.deviations(), idName);
      } catch (EngineFailure failure) {
        machine.requireBlameless(
            submission.name(), failure.exitReport(), transcript.lastLines(), slot);
        boolean suspended =
            watchdog.stalled().minus(stalledBefore).compareTo(Watchdog.MOST_FORGIVEN) >= 0;
        if (attempt > 1 || !suspended) {
          return new BuildResult(submission, connector, true, failure, made.deviations(), "");
        }
      }
    }
  }
}
