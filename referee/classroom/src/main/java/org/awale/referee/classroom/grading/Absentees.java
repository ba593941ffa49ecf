package org.awale.referee.classroom.grading;

import java.util.List;
import org.awale.referee.classroom.course.Course;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.tournament.output.Figures;

/** Those who handed in nothing, with the grade that the grading states for that. */
public record Absentees(List<Person> people, double points, double outOf) {
  public static final String REMARK = "nothing was handed in";

  /** Has nobody where no such grade is stated. */
  public static Absentees of(Course course, double outOf) {
    Double stated = course.grading() == null ? null : course.grading().nothingHandedIn();
    return stated == null
        ? new Absentees(List.of(), 0, outOf)
        : new Absentees(course.absent(), Math.min(stated, outOf), outOf);
  }

  public String brief() {
    return GradesText.points(points) + " of " + Figures.points(outOf) + " (" + REMARK + ")";
  }
}
