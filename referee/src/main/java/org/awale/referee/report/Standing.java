package org.awale.referee.report;

import java.util.Map;
import org.awale.referee.match.Termination;
import org.awale.referee.tournament.StoredEntry;
import org.jspecify.annotations.Nullable;

/**
 * One entry's row of the standings.
 *
 * @param eloMargin half the width of the rating's 95% interval
 * @param losOverNext the likelihood, from 0 to 1, that it is stronger than the next row's entry;
 *     null in the last row
 */
public record Standing(
    int rank,
    StoredEntry entrant,
    Results results,
    double elo,
    double eloMargin,
    @Nullable Double losOverNext,
    Map<Termination, Integer> forfeits,
    TimeUse time,
    Map<String, Results> opponents) {

  public String name() {
    return entrant.name();
  }

  public Results against(String opponent) {
    return opponents.getOrDefault(opponent, Results.NONE);
  }

  public int forfeitCount() {
    return forfeits.values().stream().mapToInt(Integer::intValue).sum();
  }
}
