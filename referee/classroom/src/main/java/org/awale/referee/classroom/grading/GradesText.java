package org.awale.referee.classroom.grading;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;
import org.awale.referee.tournament.standings.Standing;

/** Grades in words and tables. */
public final class GradesText {

  private GradesText() {}

  /** Returns the class's grades for the teacher. */
  public static String table(List<Grade> grades, Absentees absent) {
    TextTable table = new TextTable(Set.of(0, 3));
    table.add("Name", "Grade", "95% interval", "");
    grades.forEach(
        grade ->
            table.add(grade.row().name(), points(grade.points()), interval(grade), remark(grade)));
    absent
        .people()
        .forEach(
            person ->
                table.add(
                    Text.printable(person.name()), points(absent.points()), "", Absentees.REMARK));
    return grades.isEmpty()
        ? ""
        : "Grades, out of " + Figures.points(absent.outOf()) + "\n" + table;
  }

  /** Returns one line on a grade. */
  public static String brief(Grade grade) {
    String changes =
        joined(
            " and ",
            grade.penalty() > 0 ? points(grade.penalty()) + " off for lateness" : "",
            grade.adjustment() == 0 ? "" : "an adjustment of " + signed(grade.adjustment()));
    return points(grade.points())
        + " of "
        + Figures.points(grade.outOf())
        + (changes.isEmpty() ? "" : ", after " + changes)
        + (grade.lateness().lacksDays() ? ", before the penalty for each day late" : "")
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
      table.add("Handing in " + lateness(grade), "", "", "-" + points(grade.penalty()));
    }
    if (grade.adjustment() != 0) {
      table.add("Your teacher's adjustment", "", "", signed(grade.adjustment()));
    }
    return "\nGrade: "
        + brief(grade)
        + "\n\n"
        + table.toString().indent(2)
        + "\n  With other openings it would probably (95%) lie within "
        + interval(grade)
        + ".\n"
        + (isCutOff(grade)
            ? "  A grade lies between 0 and full marks, whatever its adjustments.\n"
            : "");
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

  /** Returns what the teacher should know of a grade, or "". */
  public static String remark(Grade grade) {
    return joined(
        "; ",
        grade.origin().label(),
        grade.late() ? lateness(grade) : "",
        grade.adjustment() == 0 ? "" : "adjusted by " + signed(grade.adjustment()),
        isCutOff(grade) ? "held at " + (grade.points() == 0 ? "0" : "full marks") : "",
        grade.interval().closeTo().isEmpty() ? "" : "too close to call at " + closeTo(grade));
  }

  private static String lateness(Grade grade) {
    Grade.Lateness lateness = grade.lateness();
    if (lateness.lacksDays()) {
      return "late by an unknown number of days";
    }
    return lateness.days() > 0 ? Text.count(lateness.days(), "day") + " late" : "late";
  }

  private static boolean isCutOff(Grade grade) {
    double sum =
        grade.parts().stream().mapToDouble(Grade.Part::points).sum()
            - grade.penalty()
            + grade.adjustment();
    return Figures.rounded(sum, 2) < 0 || Figures.rounded(sum - grade.outOf(), 2) > 0;
  }

  private static String signed(double points) {
    return (points > 0 ? "+" : "") + Figures.points(points);
  }

  private static String joined(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }
}
