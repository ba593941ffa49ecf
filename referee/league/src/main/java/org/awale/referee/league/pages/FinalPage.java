package org.awale.referee.league.pages;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.grading.Grade;
import org.awale.referee.classroom.grading.GradesText;
import org.awale.referee.league.finals.FinalField;
import org.awale.referee.league.finals.FinalResults;
import org.awale.referee.league.finals.FinalRun;
import org.awale.referee.league.model.Publication;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.tournament.model.RunFailure;
import org.jspecify.annotations.Nullable;

/** What the teacher's page shows of the final. */
record FinalPage(
    LeagueSnapshot league,
    FinalResults results,
    FinalRun.Progress run,
    Optional<Publication> published) {
  /**
   * The final's state.
   *
   * @param phase {@code idle}, {@code waiting}, {@code building}, {@code playing} or {@code
   *     reviewing}
   * @param grades null while the final is being played, and before it has been
   */
  record PageJson(
      String phase,
      long played,
      long scheduled,
      List<String> notices,
      @Nullable String failure,
      @Nullable GradesJson grades,
      @Nullable PublishedJson published) {}

  /**
   * The grades.
   *
   * @param outdated why the final must be updated before they can be used
   * @param outOf null without a grading
   */
  record GradesJson(
      String edition, List<String> outdated, @Nullable Double outOf, List<RowJson> rows) {}

  /** One entry. Its status is {@code played}, {@code absent} or {@code withdrawn}. */
  record RowJson(
      String id,
      String name,
      String status,
      int version,
      @Nullable Double points,
      @Nullable Double low,
      @Nullable Double high,
      String remark) {}

  record PublishedJson(String at, String edition) {}

  PageJson json() {
    String failure = run.failure();
    Optional<GradesJson> grades = Optional.empty();
    try {
      grades = run.phase() == FinalRun.Phase.IDLE ? results.read().map(this::grades) : grades;
    } catch (InputException | RunFailure e) {
      failure = e.getMessage();
    }
    return new PageJson(
        run.phase().name().toLowerCase(Locale.ROOT),
        run.played(),
        run.scheduled(),
        run.notices(),
        failure,
        grades.orElse(null),
        published
            .map(
                it -> new PublishedJson(Instant.ofEpochMilli(it.timeMs()).toString(), it.edition()))
            .orElse(null));
  }

  private GradesJson grades(FinalResults.Played played) {
    return new GradesJson(
        played.edition(),
        results.whyOutdated(played, league),
        played.grades().course().grading() == null
            ? null
            : (Double) played.grades().absent().outOf(),
        played.field().entries().stream().map(entry -> row(played, entry)).toList());
  }

  private static RowJson row(FinalResults.Played played, FinalField.Entered entry) {
    Optional<Grade> grade = played.gradeOf(entry);
    String status = entry.version() > 0 ? "played" : "absent";
    return new RowJson(
        entry.id(),
        entry.version() > 0 ? played.contest().name(entry.idInFinal()) : entry.name(),
        played.isWithdrawn(entry) ? "withdrawn" : status,
        entry.version(),
        played.pointsOf(entry).orElse(null),
        grade.map(it -> it.interval().low()).orElse(null),
        grade.map(it -> it.interval().high()).orElse(null),
        grade.map(GradesText::remark).orElse(""));
  }
}
