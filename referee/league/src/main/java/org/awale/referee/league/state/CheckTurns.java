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
 * @param checking the players whose checks have begun
 * @param postponed the players that the machine could not check
 * @param readyMs for each entry, from when its next upload may be checked
 */
public record CheckTurns(Set<Integer> checking, Set<Integer> postponed, Map<String, Long> readyMs) {
  static final CheckTurns NONE = new CheckTurns(Set.of(), Set.of(), Map.of());

  /**
   * Returns uploads in the order of their checks. One whose student has just had a turn goes to the
   * back.
   */
  List<LeagueVersion> inOrder(List<LeagueVersion> unchecked) {
    return unchecked.stream()
        .sorted(Comparator.comparingLong(version -> isChecking(version) ? 0 : readyMs(version)))
        .toList();
  }

  public boolean isChecking(LeagueVersion version) {
    return checking.contains(version.player());
  }

  public boolean isDue(LeagueVersion version, long nowMs) {
    return !postponed.contains(version.player()) || readyMs(version) <= nowMs;
  }

  public CheckTurns begun(LeagueVersion version) {
    return new CheckTurns(with(checking, version, true), postponed, readyMs);
  }

  /** Ends a version's turn, and says when its student may have the next. */
  public CheckTurns ended(LeagueVersion version, boolean isPostponed, long nextMs) {
    Map<String, Long> ready = new HashMap<>(readyMs);
    ready.put(version.entry(), nextMs);
    return new CheckTurns(
        with(checking, version, false), with(postponed, version, isPostponed), Map.copyOf(ready));
  }

  private static Set<Integer> with(Set<Integer> players, LeagueVersion version, boolean isIn) {
    Set<Integer> changed = new HashSet<>(players);
    if (isIn) {
      changed.add(version.player());
    } else {
      changed.remove(version.player());
    }
    return Set.copyOf(changed);
  }

  private long readyMs(LeagueVersion version) {
    return Math.max(version.origin().uploadedMs(), readyMs.getOrDefault(version.entry(), 0L));
  }
}
