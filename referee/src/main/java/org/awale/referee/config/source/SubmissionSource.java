package org.awale.referee.config.source;

import java.util.Map;
import java.util.Optional;
import org.awale.referee.config.EngineSource;
import org.awale.referee.course.Author;
import org.awale.referee.course.ClassDownload;
import org.awale.referee.submission.Submission;
import org.awale.referee.submission.Submissions;
import org.awale.referee.tournament.StoredEntry;

/**
 * One submission of a class, which a run's build phase builds together with the others.
 *
 * @param handIn who handed it in, as one of the download's
 */
public record SubmissionSource(
    Submission submission, Submissions all, ClassDownload.HandIn handIn, ClassDownload download)
    implements EngineSource {
  static Map<String, String> fingerprintOf(Submission submission) {
    return submission.fingerprint();
  }

  @Override
  public Map<String, String> fingerprint() {
    return fingerprintOf(submission);
  }

  @Override
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.SUBMISSION;
  }

  @Override
  public Optional<String> ownId() {
    Author author = handIn.author();
    return author.id().equals(author.name()) ? Optional.empty() : Optional.of(author.id());
  }
}
