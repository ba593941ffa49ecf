package org.awale.referee.classroom.grading;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;
import org.awale.referee.tournament.standings.Standing;

/** Grades in words and tables. */
public final class GradesText {
  private GradesText() {}

  /** Returns the class's grades for the teacher. */
  public static String table(List<Grade> grades) {
    TextTable table = new TextTable(Set.of(0, 3));
    table.add("Name", "Grade", "95% interval", "");
    grades.forEach(
        grade ->
            table.add(grade.row().name(), points(grade.points()), interval(grade), remark(grade)));
    return grades.isEmpty()
        ? ""
        : "Grades, out of " + Figures.points(grades.get(0).outOf()) + "\n" + table;
  }

  /** Returns one line on a grade. */
  public static String brief(Grade grade) {
    return points(grade.points())
        + " of "
        + Figures.points(grade.outOf())
        + (grade.penalty() > 0 ? ", after " + points(grade.penalty()) + " off for lateness" : "")
        + (grade.origin() == Origin.OWN ? "" : " (" + grade.origin().label() + ")");
  }

  /** Tells a student how the grade came about. */
  public static String explanation(Grade grade) {
    TextTable table = new TextTable(Set.of(0));
    table.add("For", "Score", "Worth", "Points");
    grade
        .parts()
        .forEach(
            part ->
                table.add(
                    subject(part),
                    Figures.percent(part.share()),
                    Figures.points(part.outOf()),
                    points(part.points())));
    if (grade.penalty() > 0) {
      table.add("Handing in late", "", "", "-" + points(grade.penalty()));
    }
    return "\nGrade: "
        + brief(grade)
        + "\n\n"
        + table.toString().indent(2)
        + "\n  With other openings it would probably (95%) lie within "
        + interval(grade)
        + ".\n";
  }

  public static String subject(Grade.Part part) {
    Standing rung = part.rung();
    return rung == null ? "The rank in the class" : "Games against " + rung.name();
  }

  static String points(double points) {
    return Figures.decimal(points, 1);
  }

  static String closeTo(Grade grade) {
    return grade.interval().closeTo().stream()
        .map(Figures::points)
        .collect(Collectors.joining(" and "));
  }

  private static String interval(Grade grade) {
    return points(grade.interval().low()) + " to " + points(grade.interval().high());
  }

  private static String remark(Grade grade) {
    return Stream.of(
            grade.origin().label(),
            grade.late() ? "late" : "",
            grade.interval().closeTo().isEmpty() ? "" : "too close to call at " + closeTo(grade))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }
}
