package org.awale.referee.classroom.run;

import java.util.Map;
import java.util.Optional;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.sites.ClassDownload;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.build.Submissions;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.settings.EngineSource;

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
