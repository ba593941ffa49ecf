package org.awale.referee.play;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.awale.referee.match.GameKey;
import org.awale.referee.tournament.Schedule;
import org.jspecify.annotations.Nullable;

/** Hands the games that are left to the slots that play them. */
final class Dispatcher {
  private final Schedule schedule;
  private final BitSet left;
  private final BooleanSupplier enough;
  private final Map<Integer, Integer> returnGames = new HashMap<>();
  private final Set<String> withdrawn = new HashSet<>();
  private int cursor;

  /** Takes the numbers of the games to play, and what tells when no new pair is to be started. */
  Dispatcher(Schedule schedule, BitSet left, BooleanSupplier enough) {
    this.schedule = schedule;
    this.left = left;
    this.enough = enough;
  }

  synchronized Optional<GameKey> next(int slot) {
    for (Integer game = take(slot); game != null; game = take(slot)) {
      GameKey key = schedule.key(game);
      if (!withdrawn.contains(key.south()) && !withdrawn.contains(key.north())) {
        return Optional.of(key);
      }
    }
    return Optional.empty();
  }

  /** Leaves out the rest of an entry's games. */
  synchronized void withdraw(String name) {
    withdrawn.add(name);
  }

  /**
   * A slot keeps a pair's return game, whose engines it has running, unless another slot is idle.
   */
  private @Nullable Integer take(int slot) {
    if (returnGames.containsKey(slot)) {
      return returnGames.remove(slot);
    }
    int game = enough.getAsBoolean() ? -1 : left.nextSetBit(cursor);
    if (game < 0) {
      return returnGames.isEmpty()
          ? null
          : returnGames.remove(returnGames.keySet().iterator().next());
    }
    if (game % 2 == 0 && left.get(game + 1)) {
      returnGames.put(slot, game + 1);
    }
    cursor = (game | 1) + 1;
    return game;
  }
}
