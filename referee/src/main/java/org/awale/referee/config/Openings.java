package org.awale.referee.config;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.awale.referee.match.Opening;

/**
 * The openings that rounds draw from.
 *
 * @param identity "built-in", "none", or a hash of the list. The built-in list may improve between
 *     releases: rounds that were scheduled keep their stored openings.
 * @param finished names the first opening in which the game is over already, if there is one
 */
public record Openings(String identity, List<Opening> list, Optional<String> finished) {
  public static final Openings NONE = new Openings("none", List.of(Opening.NONE), Optional.empty());

  /** Returns the opening of each round: the list in a seeded order, and again when it runs out. */
  public List<Opening> draw(int rounds, long seed) {
    // The swaps of Collections.shuffle, which chose the openings of stored runs, on indices alone.
    int[] order = new int[list.size()];
    Arrays.setAll(order, index -> index);
    Random random = new Random(seed);
    for (int last = order.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int moved = order[last];
      order[last] = order[other];
      order[other] = moved;
    }
    List<Opening> drawn = Arrays.stream(order).limit(rounds).mapToObj(list::get).toList();
    return IntStream.range(0, rounds).mapToObj(round -> drawn.get(round % drawn.size())).toList();
  }
}
