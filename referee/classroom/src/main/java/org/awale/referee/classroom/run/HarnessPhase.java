package org.awale.referee.classroom.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.settings.SubmissionSource;
import org.awale.referee.submission.build.BuildCache;
import org.awale.referee.submission.build.HarnessTrial;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.settings.Keys;

/** Refuses a run whose harness works for nobody, which would give the whole class 0. */
final class HarnessPhase {
  private HarnessPhase() {}

  /** A lone submission that fails, as in an autograder, is no evidence against the harness. */
  static void requireOneStarts(RunPlan plan, Confinement confinement) {
    List<Submission> all =
        SubmissionSource.in(plan).values().stream()
            .map(SubmissionSource::submission)
            .sorted(Comparator.comparing(submission -> !submission.isUnderstood()))
            .toList();
    if (all.size() < 2 || all.get(0).assignment().harness().isEmpty()) {
      return;
    }
    confinement.requireFor(all.size());
    Path builds = plan.folder().resolve("builds");
    Optional<String> why;
    try {
      why =
          HarnessTrial.whyNoneStarts(
              all,
              new BuildCache(builds, confinement, BuildCache.TIME_LIMIT),
              plan.tournament().settings().get(Keys.PROTOCOL),
              plan.tournament().startup());
    } catch (IOException e) {
      throw new MachineFailure("cannot build in " + builds + ": " + TextFiles.reason(e) + ".", e);
    }
    if (why.isPresent()) {
      throw new InputException(
          "none of the "
              + all.size()
              + " submissions builds and starts with the harness, so the fault is likely the harness's."
              + " Nothing was stored. `awale check` with --tournament shows all that one of them prints.\n"
              + why.get());
    }
  }
}
