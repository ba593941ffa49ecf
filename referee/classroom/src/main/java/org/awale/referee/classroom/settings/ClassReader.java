package org.awale.referee.classroom.settings;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.run.SubmissionSource;
import org.awale.referee.classroom.sites.ClassDownload;
import org.awale.referee.submission.archive.Upload;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.build.Submissions;
import org.awale.referee.tournament.settings.Specification;

/** Reads the class that the keys {@code submissions}, {@code site} and {@code roster} name. */
final class ClassReader {
  private ClassReader() {}

  /** Takes the names that other entries have. */
  static List<SubmissionSource> sources(Specification settings, Set<String> taken) {
    Optional<Site> site = settings.find(ClassSettings.SITE);
    Optional<Path> roster = settings.find(ClassSettings.ROSTER);
    Path path = settings.get(ClassSettings.SUBMISSIONS);
    ClassDownload download =
        settings
            .written(ClassSettings.SUBMISSIONS)
            .orElseThrow()
            .placed(() -> ClassDownload.read(path, site, roster));
    List<Submission> inspected =
        download.handIns().stream()
            .map(each -> Submission.inspect(each.author().name(), each.upload()))
            .toList();
    return sources(Submissions.of(inspected, taken), download);
  }

  private static List<SubmissionSource> sources(Submissions all, ClassDownload download) {
    IdentityHashMap<Upload, ClassDownload.HandIn> handIns = new IdentityHashMap<>();
    download.handIns().forEach(each -> handIns.put(each.upload(), each));
    return all.entries().stream()
        .map(
            each ->
                new SubmissionSource(
                    each, all, Objects.requireNonNull(handIns.get(each.source())), download))
        .toList();
  }
}
