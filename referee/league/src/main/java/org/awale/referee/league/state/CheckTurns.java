package org.awale.referee.league.state;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.awale.referee.league.model.LeagueVersion;

/**
 * Whose turn it is at the checks. A restart forgets it, and takes the uploads as they came.
 *
 * @param checking the player whose checks are running, or {@link #NOBODY}
 * @param postponed the players that the machine could not check
 * @param readyMs for each entry, from when its next upload may be checked
 */
public record CheckTurns(int checking, Set<Integer> postponed, Map<String, Long> readyMs) {
  private static final int NOBODY = -1;
  static final CheckTurns NONE = new CheckTurns(NOBODY, Set.of(), Map.of());

  /**
   * Returns uploads in the order of their checks. One whose student has just had a turn goes to the
   * back.
   */
  List<LeagueVersion> inOrder(List<LeagueVersion> unchecked) {
    return unchecked.stream()
        .sorted(
            Comparator.comparingLong(
                version -> version.player() == checking ? 0 : readyMs(version)))
        .toList();
  }

  public boolean isDue(LeagueVersion version, long nowMs) {
    return !postponed.contains(version.player()) || readyMs(version) <= nowMs;
  }

  public CheckTurns begun(LeagueVersion version) {
    return new CheckTurns(version.player(), postponed, readyMs);
  }

  /** Ends a version's turn, and says when its student may have the next. */
  public CheckTurns ended(LeagueVersion version, boolean isPostponed, long nextMs) {
    Set<Integer> players = new HashSet<>(postponed);
    if (isPostponed) {
      players.add(version.player());
    } else {
      players.remove(version.player());
    }
    Map<String, Long> ready = new HashMap<>(readyMs);
    ready.put(version.entry(), nextMs);
    return new CheckTurns(NOBODY, Set.copyOf(players), Map.copyOf(ready));
  }

  private long readyMs(LeagueVersion version) {
    return Math.max(version.origin().uploadedMs(), readyMs.getOrDefault(version.entry(), 0L));
  }
}
