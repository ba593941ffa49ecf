package org.awale.referee.league.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The grades and the feedback as they were when the teacher published them. The names are part of
 * the database's schema.
 *
 * @param edition the fingerprint of the grades, which tells whether the final still gives these
 */
public record Publication(long timeMs, String edition, double outOf, List<Mark> marks) {
  /**
   * What one student or team is told.
   *
   * @param students the ids of those who share the grade
   * @param points null for no grade
   */
  public record Mark(List<String> students, @Nullable Double points, String feedback) {}

  /**
   * Returns the mark that an entry's link may show. A grade belongs to people, and a link to
   * whoever is in the entry today. So a mark follows those who leave a team, and is hidden from a
   * link that is also held by somebody who had no part in it.
   */
  public Optional<Mark> markOf(LeagueEntry entry) {
    var holders = entry.studentIds();
    return marks.stream()
        .filter(mark -> !holders.isEmpty() && mark.students.containsAll(holders))
        .findFirst();
  }
}
