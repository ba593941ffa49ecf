package org.awale.referee.classroom.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.awale.referee.classroom.course.Course;
import org.awale.referee.classroom.course.CourseStore;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.classroom.settings.SubmissionSource;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Seeding;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/** Works out what a run stores of the people behind its entries. */
final class PlannedCourse {
  private PlannedCourse() {}

  /**
   * Returns the folder's course with what the plan adds. What is known of an entry that no longer
   * plays stays.
   */
  static Course of(RunPlan plan) {
    Course stored = storedIn(plan.folder());
    Map<String, SubmissionSource> sources = SubmissionSource.in(plan);
    Map<String, Author> authors = new TreeMap<>(stored.authors());
    Map<String, List<String>> intake = new TreeMap<>(stored.intake());
    Map<String, Origin> origins = new TreeMap<>(stored.origins());
    // An entry that is withdrawn from the start has an author too.
    for (EntryConfig entry : plan.tournament().entries()) {
      if (entry.source() instanceof SubmissionSource source) {
        authors.putIfAbsent(
            plan.ids().getOrDefault(entry.id(), entry.id()), source.handIn().author());
      }
    }
    sources.forEach(
        (id, source) -> {
          authors.put(id, source.handIn().author());
          intake.put(id, IntakeReport.forStudent(source));
          origins.put(id, source.submission().engine().origin());
        });
    Seeding seeding = plan.request().tournament().seeding();
    Grading grading = plan.tournament().settings().find(ClassSettings.GRADING).orElse(null);
    return new Course(
        stored.aliasKey().isEmpty() ? newAliasKey(seeding) : stored.aliasKey(),
        authors,
        intake,
        origins,
        // Nobody is absent from a final: it is not for the whole class.
        seeding != null || sources.isEmpty()
            ? List.of()
            : sources.values().iterator().next().download().absent(),
        grading == null ? null : grading.withIds(rung -> plan.ids().getOrDefault(rung, rung)));
  }

  static Course storedIn(Path folder) {
    return TournamentReader.find(folder)
        .map(
            reader -> {
              try (reader) {
                return CourseStore.read(reader);
              }
            })
        .orElse(Course.ofNobody(""));
  }

  /** A final shows its entries under the aliases that the class knows. */
  private static String newAliasKey(@Nullable Seeding seeding) {
    String known = seeding == null ? "" : storedIn(seeding.from()).aliasKey();
    return known.isEmpty() ? UUID.randomUUID().toString() : known;
  }
}
