package org.awale.referee.classroom.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.course.Aliases;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.tournament.output.CsvTable;
import org.awale.referee.tournament.output.Figures;

/** Writes {@code grades.csv}, with a row for each student, also in teams. */
public final class GradesCsv {
  private GradesCsv() {}

  public static void write(
      Path file, List<Grade> grades, Absentees absent, Aliases aliases, boolean complete)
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
        "remark",
        "daysLate",
        "adjustment");
    for (Grade grade : grades) {
      for (Person member : grade.author().members()) {
        Grade.Lateness lateness = grade.lateness();
        List<String> cells =
            cells(
                member,
                grade.row().name(),
                aliases.of(grade.row().id()),
                GradesText.points(grade.points()),
                Figures.points(grade.outOf()),
                GradesText.points(grade.interval().low()),
                GradesText.points(grade.interval().high()),
                GradesText.closeTo(grade),
                grade.late() ? "late" : "",
                complete && !lateness.lacksDays() ? "final" : "provisional",
                grade.origin().label(),
                lateness.days() > 0 ? String.valueOf(lateness.days()) : "");
        // As a text, a negative number would be guarded like a formula.
        cells.add(grade.adjustment() == 0 ? "" : Figures.points(grade.adjustment()));
        table.add(cells);
      }
    }
    String stated = GradesText.points(absent.points());
    for (Person person : absent.people()) {
      table.add(
          cells(
              person,
              "",
              "",
              stated,
              Figures.points(absent.outOf()),
              stated,
              stated,
              "",
              "",
              "final",
              Absentees.REMARK,
              "",
              ""));
    }
    table.write(file);
  }

  private static List<String> cells(Person person, String... others) {
    return Stream.concat(
            Stream.of(person.name(), person.siteId(), person.studentNumber(), person.email()),
            Stream.of(others))
        .map(Text::printable)
        .map(CsvTable::asText)
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
