package org.awale.referee.classroom.settings;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.classroom.people.Author;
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
    if (site.isEmpty() && roster.isEmpty()) {
      Submissions found =
          settings
              .written(ClassSettings.SUBMISSIONS)
              .orElseThrow()
              .placed(() -> Submissions.find(path));
      List<ClassDownload.HandIn> handIns =
          found.entries().stream()
              .map(
                  each ->
                      new ClassDownload.HandIn(
                          Author.named(each.name()), each.source(), List.of(), ""))
              .toList();
      return sources(
          found.avoiding(taken), new ClassDownload(Site.NONE, handIns, List.of(), List.of()));
    }
    ClassDownload download = ClassDownload.read(path, site.orElse(Site.NONE), roster);
    List<Submission> inspected =
        download.handIns().stream()
            .map(each -> Submission.inspect(each.author().name(), each.upload()))
            .toList();
    return sources(new Submissions(inspected, List.of(), Map.of()).avoiding(taken), download);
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
