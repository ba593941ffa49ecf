package org.awale.referee.submission.build;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.text.Text;

/**
 * Finds out whether a harness works for anybody, since its slip would be every student's forfeit.
 */
public final class HarnessTrial {
  private static final int MOST_NAMED = 3;

  private HarnessTrial() {}

  /**
   * Builds and starts submissions until one starts. If none does, it tells how the first failed.
   */
  public static Optional<String> whyNoneStarts(
      List<Submission> submissions, BuildCache builds, Protocol protocol, Duration startup)
      throws IOException {
    List<String> failures = new ArrayList<>();
    try (Watchdog watchdog = Watchdog.start()) {
      for (Submission submission : submissions) {
        EngineFailure failure =
            BuildResult.of(
                    submission,
                    submission.protocol(protocol),
                    builds,
                    builds.slot().orElse(0),
                    startup,
                    watchdog)
                .failure();
        if (failure == null) {
          return Optional.empty();
        }
        failures.add(
            Text.printable(
                (submission.name()
                        + ": "
                        + failure.getMessage()
                        + " "
                        + String.join(" ", BuildSummary.complaint(failure)))
                    .strip()));
      }
    }
    return failures.stream().limit(MOST_NAMED).reduce((some, next) -> some + "\n" + next);
  }
}
