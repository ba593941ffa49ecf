package org.awale.referee.config;

import java.util.ArrayList;
import java.util.Collections;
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
    List<Opening> shuffled = new ArrayList<>(list);
    Collections.shuffle(shuffled, new Random(seed));
    return IntStream.range(0, rounds)
        .mapToObj(round -> shuffled.get(round % shuffled.size()))
        .toList();
  }
}
