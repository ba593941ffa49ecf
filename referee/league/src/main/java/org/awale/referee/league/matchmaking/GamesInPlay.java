package org.awale.referee.league.matchmaking;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The games that were handed out and have no result yet, counted by their two players. */
public record GamesInPlay(Map<Set<Integer>, Integer> counts) {
  public static final GamesInPlay NONE = new GamesInPlay(Map.of());

  /** Adds games between two players or, with a negative number, takes them away. */
  public GamesInPlay plus(int player, int opponent, int games) {
    Map<Set<Integer>, Integer> changed = new HashMap<>(counts);
    changed.merge(Set.of(player, opponent), games, Integer::sum);
    changed.values().removeIf(count -> count <= 0);
    return new GamesInPlay(Map.copyOf(changed));
  }

  public int between(int player, int opponent) {
    return counts.getOrDefault(Set.of(player, opponent), 0);
  }

  public int total() {
    return counts.values().stream().mapToInt(Integer::intValue).sum();
  }

  public Set<Integer> players() {
    return counts.keySet().stream().flatMap(Set::stream).collect(Collectors.toSet());
  }
}
