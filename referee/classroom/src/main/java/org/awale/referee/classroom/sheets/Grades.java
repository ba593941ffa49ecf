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
import org.awale.referee.classroom.course.CourseStore;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.classroom.grading.Grade;
import org.awale.referee.classroom.grading.GradeTally;
import org.awale.referee.classroom.grading.GradesText;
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
public record Grades(Path folder, Standings standings, List<Grade> grades, double latePenalty) {
  public static Grades of(Path folder) {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      return reader.atOneInstant(() -> read(folder, reader));
    }
  }

  /** Writes a course site's sheet with the grades in it, and says what did not match. */
  public void fillIn(Path sheet, String column, Path out, Notices notices) {
    requireFinal();
    OutputFiles.requireHarmless("--out", out, List.of(sheet, folder.resolve("tournament.db")));
    List<GradeSheet.Mark> marks =
        grades.stream()
            .map(
                grade ->
                    new GradeSheet.Mark(
                        grade.author(), grade.points(), grade.outOf(), GradesText.brief(grade)))
            .toList();
    GradeSheet.Filled filled = GradeSheet.fill(sheet, marks, column);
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
                grade -> latePenalty > 0 && !grade.late() && filled.late().contains(grade.author()))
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
    OutputFiles.write(out, filled.content());
    notices.say(
        Text.count(filled.filled(), "grade")
            + " filled in."
            + (Destination.of(out).isStream() ? "" : " Upload " + out));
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
      notices.say(
          ("\"latePenalty\" has already taken "
                  + Figures.points(latePenalty)
                  + "% off for lateness,")
              + (" in points: " + taken + ".\n")
              + "A late policy in Canvas or a grade penalty in Moodle would be taken on top of that."
              + " If the site has one, remove \"latePenalty\" and run again, which plays no game twice.");
    }
  }

  private void requireFinal() {
    if (!standings.isFinal()) {
      throw new InputException(
          "not all games have been played, so the grades may still change. Run the tournament to its end, or merge its shards.");
    }
  }

  private static Grades read(Path folder, TournamentReader reader) {
    Contest contest = reader.contest();
    GradeTally gradeTally =
        GradeTally.of(CourseStore.read(reader))
            .orElseThrow(
                () ->
                    new InputException(
                        folder
                            + " was played without \"grading\". Add that key to the tournament file and run it again, which plays no game twice."));
    Tally tally = new Tally(contest);
    reader.forEachGame(
        game -> {
          tally.add(game);
          Optional.of(contest.ruled(game)).filter(RuledGame::counts).ifPresent(gradeTally::add);
        });
    Standings standings = tally.standings();
    return new Grades(
        folder, standings, gradeTally.grades(standings), gradeTally.grading().latePenalty());
  }
}
