package org.awale.referee.classroom.course;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.awale.referee.classroom.people.Author;

/**
 * How results become a grade. The names are part of the database's schema.
 *
 * @param rungs the points for winning every game against a rung, by its entry's id
 * @param rank the points for the first place in the class; the last place gets none
 * @param latePenalty the percentage that a late submission's grade loses
 * @param deadline an ISO instant after which a submission is late, or ""
 * @param boundaries the grades, such as the pass mark, on whose side a student must clearly be
 */
public record Grading(
    Map<String, Double> rungs,
    double rank,
    double latePenalty,
    String deadline,
    List<Double> boundaries) {
  public double fullMarks() {
    return rank + rungs.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  public boolean isLate(Author author) {
    return author.late()
        || (!deadline.isEmpty()
            && !author.submittedAt().isEmpty()
            && Instant.parse(author.submittedAt()).isAfter(Instant.parse(deadline)));
  }

  /** Returns the same grading for entries that have other ids. */
  public Grading withIds(UnaryOperator<String> ids) {
    Map<String, Double> moved = new LinkedHashMap<>();
    rungs.forEach((rung, points) -> moved.put(ids.apply(rung), points));
    return new Grading(moved, rank, latePenalty, deadline, boundaries);
  }
}
