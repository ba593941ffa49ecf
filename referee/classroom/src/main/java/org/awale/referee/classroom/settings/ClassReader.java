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
import org.awale.referee.tournament.settings.file.JsonValue;

/**
 * Reads the keys {@code submissions}, {@code site} and {@code roster}.
 *
 * @param base the folder from which relative paths start
 */
public record ClassReader(JsonValue file, Path base) {
  /** Takes the names that other entries have. */
  public List<SubmissionSource> sources(Set<String> taken) {
    Optional<Site> site = file.get("site").map(value -> value.text(Site::parse));
    Optional<Path> roster = file.get("roster").map(value -> value.path(base));
    Optional<JsonValue> key = file.get("submissions");
    if (key.isEmpty()) {
      if (site.isPresent() || roster.isPresent()) {
        throw file.refusal(
            "\"site\" and \"roster\" say how to read \"submissions\". Add that key, or remove them. For a league, use `awale league`.");
      }
      return List.of();
    }
    Path path = key.get().path(base);
    if (site.isEmpty() && roster.isEmpty()) {
      Submissions found = key.get().placed(() -> Submissions.find(path));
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
