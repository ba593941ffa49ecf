package org.awale.referee.classroom.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.autograder.GradescopeJson;
import org.awale.referee.classroom.course.Course;
import org.awale.referee.classroom.course.CourseStore;
import org.awale.referee.classroom.course.Grading;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.classroom.grading.Absentees;
import org.awale.referee.classroom.grading.Grade;
import org.awale.referee.classroom.grading.GradeTally;
import org.awale.referee.classroom.grading.GradesText;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Destination;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.standings.Tally;
import org.awale.referee.tournament.store.TournamentReader;

/** The grades of a results folder, and the ways in which they leave it. */
public record Grades(
    Path folder, Standings standings, Course course, List<Grade> grades, Absentees absent) {
  /** Has no grades if the folder was played without a grading. */
  public static Grades of(Path folder) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      return reader.atOneInstant(() -> read(folder, reader));
    }
  }

  public Grading requireGrading() {
    Grading grading = course.grading();
    if (grading == null) {
      throw new InputException(
          folder
              + " was played without \"grading\". Add that key to the tournament file and run it again, which plays no game twice.");
    }
    return grading;
  }

  public String table() {
    return GradesText.table(grades, absent);
  }

  /** Writes a course site's sheet with the grades in it, and says what did not match. */
  public void fillIn(Path sheet, String column, Path out, Notices notices) {
    OutputFiles.requireHarmless("--out", out, List.of(sheet, folder.resolve("tournament.db")));
    GradeSheet.Filled filled = filled(sheet, column, notices);
    OutputFiles.write(out, filled.content());
    notices.say(
        Text.count(filled.filled(), "grade")
            + " filled in."
            + (Destination.of(out).isStream() ? "" : " Upload " + out));
  }

  /** Returns a course site's sheet with the grades in it, and says what did not match. */
  public GradeSheet.Filled filled(Path sheet, String column, Notices notices) {
    requireFinal();
    List<GradeSheet.Mark> marks =
        grades.stream()
            .map(
                grade ->
                    new GradeSheet.Mark(
                        grade.author(), grade.points(), grade.outOf(), GradesText.brief(grade)))
            .toList();
    GradeSheet.Filled filled = GradeSheet.fill(sheet, marks, others(), column);
    filled.remarks().forEach(notices::say);
    if (filled.filled() == 0) {
      throw new InputException(
          "no row of "
              + sheet
              + " got a grade, so nothing was written. Check that it is the sheet of this assignment.");
    }
    String unpunished =
        grades.stream()
            .filter(
                grade ->
                    requireGrading().punishesLateness()
                        && !grade.late()
                        && !grade.author().isEnrolled()
                        && filled.late().contains(grade.author()))
            .map(grade -> grade.row().name())
            .collect(Collectors.joining(", "));
    if (!unpunished.isEmpty()) {
      throw new InputException(
          sheet
              + " marks as late whom the run took to be on time: "
              + unpunished
              + ". Give that sheet as \"roster\" and run again, which plays no game twice. To excuse somebody, change their status on the site. If it is the roster already, its language is not understood: download it in English.");
    }
    Contest contest = standings.contest();
    contest.manifest().ids().stream()
        .filter(contest::isWithdrawn)
        .forEach(
            id -> notices.say(Text.quoted(contest.name(id)) + " is withdrawn, and gets no grade."));
    return filled;
  }

  private GradeSheet.Others others() {
    Contest contest = standings.contest();
    return new GradeSheet.Others(
        absent.people().stream()
            .map(
                person ->
                    new GradeSheet.Mark(
                        Author.enrolled(person.name(), person.name(), List.of(person), ""),
                        absent.points(),
                        absent.outOf(),
                        absent.brief()))
            .toList(),
        contest.manifest().ids().stream()
            .filter(contest::isWithdrawn)
            .map(id -> course.author(id, contest.name(id)))
            .toList());
  }

  /**
   * Writes the one submission's grade for Gradescope, with the output of {@code check} if that is
   * given.
   */
  public void writeForGradescope(Path out, Optional<Path> checkOutput) {
    requireFinal();
    if (grades.size() != 1) {
      throw new InputException(
          "Gradescope grades one submission at a time, and "
              + folder
              + " has "
              + grades.size()
              + ".");
    }
    OutputFiles.requireHarmless("--gradescope", out, List.of(folder.resolve("tournament.db")));
    Grade grade = grades.get(0);
    String json =
        GradescopeJson.of(
            grade,
            TextFiles.read(Feedback.fileOf(folder, grade.row().name()), 16),
            checkOutput.map(file -> TextFiles.read(file, 16)));
    OutputFiles.write(out, json.getBytes(UTF_8));
  }

  /** Says what lateness has cost, since a course site may take its own penalty on top. */
  public void sayPenalties(Notices notices) {
    String taken =
        grades.stream()
            .filter(grade -> grade.penalty() > 0)
            .map(grade -> grade.row().name() + " " + Figures.decimal(grade.penalty(), 1))
            .collect(Collectors.joining(", "));
    if (!taken.isEmpty()) {
      Grading grading = requireGrading();
      boolean isDaily = grading.latePenaltyPerDay() > 0;
      notices.say(
          (isDaily
                  ? "The late penalty has already taken points off: "
                  : "\"latePenalty\" has already taken "
                      + Figures.points(grading.latePenalty())
                      + "% off for lateness, in points: ")
              + taken
              + ".\n"
              + "A late policy in Canvas or a grade penalty in Moodle would be taken on top of that."
              + (" If the site has one, remove " + (isDaily ? "ours" : "\"latePenalty\""))
              + " and run again, which plays no game twice.");
    }
  }

  /** Refuses grades that may still change. */
  public void requireFinal() {
    String undated =
        grades.stream()
            .filter(grade -> grade.lateness().lacksDays())
            .map(grade -> grade.row().name())
            .collect(Collectors.joining(", "));
    if (!undated.isEmpty()) {
      throw new InputException(
          "\"latePenaltyPerDay\" needs the days, and nothing tells how late this work was: "
              + undated
              + ". Give the roster a column \"days late\" and run again, which plays no game twice.");
    }
    if (!standings.isFinal()) {
      throw new InputException(
          "not all games have been played, so the grades may still change. Run the tournament to its end, or merge its shards.");
    }
  }

  private static Grades read(Path folder, TournamentReader reader) {
    Contest contest = reader.contest();
    Course course = CourseStore.read(reader);
    Optional<GradeTally> gradeTally = GradeTally.of(course);
    Tally tally = new Tally(contest);
    reader.forEachGame(
        game -> {
          tally.add(game);
          RuledGame ruled = contest.ruled(game);
          gradeTally.filter(any -> ruled.counts()).ifPresent(grades -> grades.add(ruled));
        });
    Standings standings = tally.standings();
    return new Grades(
        folder,
        standings,
        course,
        gradeTally.map(grades -> grades.grades(standings)).orElse(List.of()),
        Absentees.of(course, gradeTally.map(grades -> grades.outOf(standings)).orElse(0.0)));
  }
}
