package org.awale.referee.config.source;

import java.util.Map;
import org.awale.referee.config.EngineSource;
import org.awale.referee.submission.Submission;
import org.awale.referee.submission.Submissions;
import org.awale.referee.tournament.StoredEntry;

/** One submission of a folder, which a run's build phase builds together with the others. */
public record SubmissionSource(Submission submission, Submissions all) implements EngineSource {
  static Map<String, String> fingerprintOf(Submission submission) {
    return Map.of("submission", submission.hash());
  }

  @Override
  public Map<String, String> fingerprint() {
    return fingerprintOf(submission);
  }

  @Override
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.SUBMISSION;
  }
}
