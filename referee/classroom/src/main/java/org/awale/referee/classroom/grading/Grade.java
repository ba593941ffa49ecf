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
 * @param adjustment the sum of what rulings have added or taken off, before a grade's bounds
 */
public record Grade(
    Standing row,
    Author author,
    Origin origin,
    List<Part> parts,
    Lateness lateness,
    double adjustment,
    double points,
    Interval interval) {

  public double outOf() {
    return parts.stream().mapToDouble(Part::outOf).sum();
  }

  public boolean late() {
    return lateness.late();
  }

  public double penalty() {
    return lateness.penalty();
  }

  /**
   * What handing in late has cost.
   *
   * @param days those that the penalty counts, or 0 if it counts none
   * @param lacksDays whether the penalty depends on a number of days that nobody has told. The
   *     grade is not final then.
   * @param penalty in points
   */
  public record Lateness(boolean late, long days, boolean lacksDays, double penalty) {}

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
