package org.awale.referee.app.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;

/**
 * Keeps games so that each entry plays in about as many, under a limit on their number and one on
 * their moves. Half of the room is shared out for each entry's losses. The other games fill the
 * rest: one goes from the entry that has the most, against the opponent that has the most.
 */
final class BalancedGames {
  private static final class Player {
    final String id;

    /** The games that may go. Both players hold the same queue. */
    final Map<Player, PriorityQueue<KeptGame>> spare = new LinkedHashMap<>();

    int games;

    Player(String id) {
      this.id = id;
    }
  }

  /** Those with a game to spare come last, so that the last can always give one up. */
  private static final Comparator<Player> BY_SHARE =
      Comparator.comparing((Player player) -> !player.spare.isEmpty())
          .thenComparingInt(player -> player.games)
          .thenComparing(player -> player.id);

  private final Map<String, Player> players = new HashMap<>();
  private final TreeSet<Player> byShare = new TreeSet<>(BY_SHARE);
  private final GamesByOwner losses;
  private final int mostGames;
  private final int mostPlies;
  private int games;
  private int plies;

  BalancedGames(int mostGames, int mostPlies) {
    this.mostGames = mostGames;
    this.mostPlies = mostPlies;
    losses = new GamesByOwner(mostGames / 2, mostPlies / 2);
  }

  void add(KeptGame kept) {
    GameKey key = kept.game().key();
    change(key, () -> count(kept, 1));
    Winner winner = kept.game().winner();
    if (winner == Winner.SOUTH || winner == Winner.NORTH) {
      losses.add(winner == Winner.SOUTH ? key.north() : key.south(), kept, this::addSpare);
    } else {
      addSpare(kept);
    }
    while (games > mostGames || plies > mostPlies) {
      dropOne();
    }
  }

  Stream<KeptGame> games() {
    Stream<KeptGame> spare =
        byShare.stream()
            .flatMap(player -> player.spare.values().stream())
            .distinct()
            .flatMap(PriorityQueue::stream);
    return Stream.concat(losses.games(), spare);
  }

  private void addSpare(KeptGame kept) {
    GameKey key = kept.game().key();
    Player south = player(key.south());
    Player north = player(key.north());
    change(
        key,
        () -> {
          PriorityQueue<KeptGame> between =
              south.spare.computeIfAbsent(
                  north, other -> new PriorityQueue<>(KeptGame.FIRST_TO_GO));
          north.spare.put(south, between);
          between.add(kept);
        });
  }

  private void dropOne() {
    Player player = byShare.last();
    Map.Entry<Player, PriorityQueue<KeptGame>> against =
        Collections.max(
            player.spare.entrySet(), Comparator.comparingInt(one -> one.getKey().games));
    Player opponent = against.getKey();
    PriorityQueue<KeptGame> between = against.getValue();
    KeptGame dropped = between.remove();
    change(
        dropped.game().key(),
        () -> {
          count(dropped, -1);
          if (between.isEmpty()) {
            player.spare.remove(opponent);
            opponent.spare.remove(player);
          }
        });
  }

  private void count(KeptGame kept, int change) {
    games += change;
    plies += change * kept.plies();
    player(kept.game().key().south()).games += change;
    player(kept.game().key().north()).games += change;
  }

  /** A sorted set must not hold a game's players while their order changes. */
  private void change(GameKey key, Runnable change) {
    List<Player> both = List.of(player(key.south()), player(key.north()));
    both.forEach(byShare::remove);
    change.run();
    byShare.addAll(both);
  }

  private Player player(String id) {
    return players.computeIfAbsent(id, Player::new);
  }
}
