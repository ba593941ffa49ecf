package org.awale.referee.classroom.grading;

import java.util.List;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.tournament.standings.Standing;
import org.jspecify.annotations.Nullable;

/**
 * One entry's grade, and how it came about.
 *
 * @param parts one for each rung that gives points, and one for the rank if that does
 * @param penalty the points that lateness cost
 */
public record Grade(
    Standing row,
    Author author,
    Origin origin,
    List<Part> parts,
    boolean late,
    double penalty,
    double points,
    Interval interval,
    double outOf) {
  /**
   * Where the grade would lie, 95 times in 100, with other openings.
   *
   * @param closeTo the boundaries that lie within it
   */
  public record Interval(double low, double high, List<Double> closeTo) {}

  /**
   * What one rung, or the rank, gave.
   *
   * @param rung null for the rank
   * @param share of the games' points, or of the classmates who are not ranked higher
   */
  public record Part(@Nullable Standing rung, double share, double outOf) {
    public double points() {
      return share * outOf;
    }
  }
}
