package org.awale.referee.classroom.course;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.awale.referee.classroom.people.Author;
import org.jspecify.annotations.Nullable;

/**
 * How results become a grade. The names are part of the database's schema.
 *
 * @param rungs the points for winning every game against a rung, by its entry's id
 * @param rank the points for the first place in the class; the last place gets none
 * @param latePenalty the percentage that a late submission's grade loses
 * @param latePenaltyPerDay the further percentage that it loses for each day that has begun
 * @param deadline an ISO instant after which a submission is late, or ""
 * @param boundaries the grades, such as the pass mark, on whose side a student must clearly be
 * @param nothingHandedIn the grade of those who handed in nothing, or null if they get none
 */
public record Grading(
    Map<String, Double> rungs,
    double rank,
    double latePenalty,
    double latePenaltyPerDay,
    String deadline,
    List<Double> boundaries,
    @Nullable Double nothingHandedIn) {
  private static final long DAY_SECONDS = Duration.ofDays(1).toSeconds();

  /** Makes a grading with no penalty for each day, and no grade for handing in nothing. */
  public Grading(
      Map<String, Double> rungs,
      double rank,
      double latePenalty,
      String deadline,
      List<Double> boundaries) {
    this(rungs, rank, latePenalty, 0, deadline, boundaries, null);
  }

  public double fullMarks() {
    return rank + rungs.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  public boolean isLate(Author author) {
    return author.late() || daysLate(author) > 0;
  }

  /**
   * Returns the days of 24 hours that had begun when the work came, or 0 if nothing tells of any.
   */
  public long daysLate(Author author) {
    long seconds = author.secondsLate();
    if (seconds == Author.NOT_TOLD) {
      seconds =
          deadline.isEmpty() || author.submittedAt().isEmpty()
              ? 0
              : Author.secondsAfter(Instant.parse(deadline), Instant.parse(author.submittedAt()));
    }
    return (seconds + DAY_SECONDS - 1) / DAY_SECONDS;
  }

  /** Returns the share of its grade that an author's work loses. */
  public double lostShare(Author author) {
    return isLate(author)
        ? Math.min(1, (latePenalty + latePenaltyPerDay * daysLate(author)) / 100)
        : 0;
  }

  /** Returns the share of the rank's points for one whom so many of the students are above. */
  public static double shareOfRank(long above, int students) {
    return students == 1 ? 1 : 1 - (double) above / (students - 1);
  }

  public boolean punishesLateness() {
    return latePenalty > 0 || latePenaltyPerDay > 0;
  }

  /** Returns the same grading for entries that have other ids. */
  public Grading withIds(UnaryOperator<String> ids) {
    Map<String, Double> moved = new LinkedHashMap<>();
    rungs.forEach((rung, points) -> moved.put(ids.apply(rung), points));
    return new Grading(
        moved, rank, latePenalty, latePenaltyPerDay, deadline, boundaries, nothingHandedIn);
  }
}
