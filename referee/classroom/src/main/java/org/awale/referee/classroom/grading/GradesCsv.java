package org.awale.referee.classroom.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.classroom.course.Aliases;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.tournament.output.CsvTable;
import org.awale.referee.tournament.output.Figures;

/** Writes {@code grades.csv}, with a row for each student, also in teams. */
public final class GradesCsv {
  private GradesCsv() {}

  public static void write(Path file, List<Grade> grades, Aliases aliases, boolean complete)
      throws IOException {
    CsvTable table = new CsvTable();
    table.addTexts(
        "name",
        "siteId",
        "studentNumber",
        "email",
        "entry",
        "alias",
        "grade",
        "outOf",
        "low",
        "high",
        "tooCloseTo",
        "late",
        "status",
        "remark");
    for (Grade grade : grades) {
      for (Person member : grade.author().members()) {
        table.addTexts(
            member.name(),
            member.siteId(),
            member.studentNumber(),
            member.email(),
            grade.row().name(),
            aliases.of(grade.row().id()),
            GradesText.points(grade.points()),
            Figures.points(grade.outOf()),
            GradesText.points(grade.interval().low()),
            GradesText.points(grade.interval().high()),
            GradesText.closeTo(grade),
            grade.late() ? "late" : "",
            complete ? "final" : "provisional",
            grade.origin().label());
      }
    }
    table.write(file);
  }
}
