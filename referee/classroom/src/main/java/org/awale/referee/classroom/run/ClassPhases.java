package org.awale.referee.classroom.run;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.classroom.course.Course;
import org.awale.referee.classroom.course.CourseStore;
import org.awale.referee.classroom.feedback.ReviewPhase;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.settings.SubmissionSource;
import org.awale.referee.submission.build.BuildResult;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Field;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/**
 * What a class adds to a run: who handed in what, secret openings, the builds, and the review of
 * the moves.
 */
public class ClassPhases implements Phases {
  private final Duration waitForSecret;

  /** Shards that are started together get to their secret in any order, so each waits a little. */
  public ClassPhases() {
    this(Duration.ofSeconds(10));
  }

  ClassPhases(Duration waitForSecret) {
    this.waitForSecret = waitForSecret;
  }

  @Override
  public TournamentConfig beforePlanning(RunRequest request, Optional<Conditions> stored) {
    return drawnByLot(
        stored
            .map(conditions -> ExamSecret.resumed(request, conditions))
            .orElseGet(() -> ExamSecret.fresh(request, waitForSecret)));
  }

  /**
   * Students who share a rank come by lot, since the order of their names would undo the aliases.
   */
  @Override
  public Comparator<Standing> orderOfEquals(TournamentReader reader) {
    Course course = CourseStore.read(reader);
    return Comparator.comparingLong(row -> row.isSubmission() ? course.lot(row.id()) : 0);
  }

  /**
   * Until a team is known as one, its entry has the id of the member who handed it in. Until the
   * roster knows a student's files, their entry has a file's name.
   */
  @Override
  public boolean mayTakeOver(StoredEntry entry) {
    return Stream.of(Author.TEAM, Author.MOODLE_GROUP, Author.STUDENT)
        .anyMatch(entry.id()::startsWith);
  }

  @Override
  public void afterPlanning(RunPlan plan, Notices notices) {
    ExamSecret.offer(plan, notices);
  }

  @Override
  public void beforeStoring(RunPlan plan, Confinement confinement) {
    HarnessPhase.requireOneStarts(plan, confinement);
  }

  @Override
  public void beforeDryRun(RunPlan plan, Notices notices) {

    new SourcePhase(plan, notices).write();
  }

  @Override
  public void beforePlay(RunPlan plan, TournamentWriter writer, Notices notices) {
    CourseStore.save(writer, PlannedCourse.of(plan));

    ExamSecret.noteBegun(plan);
    new SourcePhase(plan, notices).writeAndStore(writer);
  }

  /** A folder that is merged into again keeps the aliases that the class knows. */
  @Override
  public void beforeMerge(
      Path firstShard, UnaryOperator<String> ids, Path out, TournamentWriter writer) {
    Course course = PlannedCourse.storedIn(firstShard).withIds(ids);
    String aliasKey = PlannedCourse.storedIn(out).aliasKey();
    CourseStore.save(writer, aliasKey.isEmpty() ? course : course.withAliasKey(aliasKey));
  }

  /** Also tells how each submission fared, and saves the intake report. */
  @Override
  public Map<String, Built> build(RunPlan plan, Confinement confinement, Notices notices) {
    Map<String, SubmissionSource> sources = SubmissionSource.in(plan);
    if (sources.isEmpty()) {
      return Map.of();
    }
    SubmissionSource any = sources.values().iterator().next();
    Map<String, String> ids = new HashMap<>();
    sources.forEach((id, source) -> ids.put(source.submission().name(), id));
    Map<String, BuildResult> results = new LinkedHashMap<>();
    try {
      any.all()
          .only(
              sources.values().stream()
                  .map(SubmissionSource::submission)
                  .collect(Collectors.toSet()))
          .prepare(
              plan.folder().resolve("builds"),
              confinement,
              plan.tournament().concurrency(),
              plan.tournament().startup(),
              plan.tournament().settings().get(Keys.PROTOCOL),
              notices::say)
          .forEach(result -> results.put(ids.get(result.submission().name()), result));
    } catch (UncheckedIOException e) {
      throw new MachineFailure(e.getMessage() + ".", e);
    }
    IntakeReport intake =
        new IntakeReport(
            plan.contest(), PlannedCourse.of(plan), sources, results, any.download().remarks());
    intake.remarks().forEach(notices::say);
    intake.summary().forEach(notices::say);
    notices.say("The intake report is in " + intake.write(plan.folder()));
    Map<String, Built> built = new HashMap<>();
    results.forEach(
        (id, result) -> built.put(id, new Built(result.connector(), result.deviations())));
    return built;
  }

  @Override
  public void afterPlay(
      Path folder, TournamentWriter writer, int slots, Notices notices, Cancellation cancellation) {
    ReviewPhase.run(folder, writer, slots, notices, cancellation);
  }

  /**
   * Submissions come in the order of their names, which pairings would show to all. Entries that
   * are stored keep their places whatever this gives.
   */
  private static TournamentConfig drawnByLot(TournamentConfig tournament) {
    if (!tournament.format().pairsByResults() || tournament.seeding() != null) {
      return tournament;
    }
    Field field = tournament.field();
    List<EntryConfig> entries = new ArrayList<>();
    List<EntryConfig> submissions = new ArrayList<>();
    field
        .entries()
        .forEach(
            entry ->
                (entry.source() instanceof SubmissionSource ? submissions : entries).add(entry));
    Collections.shuffle(submissions);
    entries.addAll(submissions);
    return tournament.withField(new Field(entries, field.candidates(), field.isolation()));
  }
}
