package org.awale.referee.config.source;

import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import org.awale.referee.config.EngineSource;
import org.awale.referee.config.RunResources;
import org.awale.referee.player.Connector;
import org.awale.referee.submission.Submission;
import org.awale.referee.submission.Submissions;
import org.awale.referee.tournament.RunFailure;

/** One submission of a folder. The first that is asked for its connector has them all built. */
public record SubmissionSource(Submission submission, Submissions all) implements EngineSource {
  private record Built(Map<String, Connector> byName) {}

  @Override
  public Map<String, String> fingerprint() {
    return Map.of(SUBMISSION, submission.hash());
  }

  @Override
  public boolean isSubmission() {
    return true;
  }

  @Override
  public Connector connector(RunResources resources) {
    Built built = resources.shared(Built.class, () -> build(resources));
    return Objects.requireNonNull(built.byName().get(submission.name()));
  }

  private Built build(RunResources resources) {
    RunResources.Builds builds = resources.builds();
    try {
      return new Built(
          all.prepare(
              builds.folder(),
              resources.confinement(),
              builds.concurrency(),
              builds.startup(),
              resources::notice));
    } catch (UncheckedIOException e) {
      throw new RunFailure(e.getMessage() + ".", e);
    }
  }
}
