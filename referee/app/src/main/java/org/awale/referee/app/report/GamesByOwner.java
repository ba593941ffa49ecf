package org.awale.referee.app.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Keeps games for their owners, under a limit on their number and one on their moves. Whoever has
 * the most gives up the oldest, so an owner with few games keeps them all (max-min fairness).
 */
final class GamesByOwner {
  private record Share(String owner, PriorityQueue<KeptGame> games) {}

  private final Map<String, Share> shares = new HashMap<>();
  private final TreeSet<Share> bySize =
      new TreeSet<>(
          Comparator.comparingInt((Share share) -> share.games.size()).thenComparing(Share::owner));
  private final int mostGames;
  private final int mostPlies;
  private int games;
  private int plies;

  GamesByOwner(int mostGames, int mostPlies) {
    this.mostGames = mostGames;
    this.mostPlies = mostPlies;
  }

  /** Takes a game, and passes on those that no longer fit. */
  void add(String owner, KeptGame game, Consumer<KeptGame> overflow) {
    Share share =
        shares.computeIfAbsent(
            owner, key -> new Share(key, new PriorityQueue<>(KeptGame.FIRST_TO_GO)));
    bySize.remove(share);
    share.games.add(game);
    bySize.add(share);
    games++;
    plies += game.plies();
    while (games > mostGames || plies > mostPlies) {
      Share largest = bySize.last();
      bySize.remove(largest);
      KeptGame dropped = largest.games.remove();
      bySize.add(largest);
      games--;
      plies -= dropped.plies();
      overflow.accept(dropped);
    }
  }

  Stream<KeptGame> games() {
    return bySize.stream().flatMap(share -> share.games.stream());
  }
}
