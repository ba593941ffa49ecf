package org.awale.referee.classroom.settings;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.sites.ClassDownload;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.build.Submissions;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.source.EngineSource;

/**
 * One submission of a class, which a run's build phase builds together with the others.
 *
 * @param handIn who handed it in, as one of the download's
 */
public record SubmissionSource(
    Submission submission, Submissions all, ClassDownload.HandIn handIn, ClassDownload download)
    implements EngineSource {
  /** Returns the submissions that play, by their entries' ids. */
  public static Map<String, SubmissionSource> in(RunPlan plan) {
    Map<String, SubmissionSource> sources = new LinkedHashMap<>();
    plan.entries()
        .forEach(
            (id, entry) -> {
              if (entry.source() instanceof SubmissionSource source) {
                sources.put(id, source);
              }
            });
    return sources;
  }

  @Override
  public Map<String, String> fingerprint() {
    return submission.fingerprint();
  }

  @Override
  public Protocol protocol(Protocol named) {
    return submission.protocol(named);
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
