package org.awale.referee.stats;

import java.util.Map;
import java.util.stream.Collectors;

/**
 * The ratings of players who are all linked by games, on the scale that their anchors give. One
 * anchor only shifts the list. Several also hold their distances, which the others' ratings follow.
 */
public final class RatingScale {
  private final Map<Integer, Double> anchors;
  private final Ratings ratings;
  private final int reference;
  private final double shift;

  /** Takes the Elo of some players. With none, the mean is 0. */
  public RatingScale(FieldResults results, Map<Integer, Double> anchors) {
    this.anchors = anchors;
    double centre = anchors.values().stream().mapToDouble(Double::doubleValue).average().orElse(0);
    ratings =
        Ratings.fit(
            results,
            anchors.size() < 2
                ? Map.of()
                : anchors.keySet().stream()
                    .collect(
                        Collectors.toMap(
                            player -> player,
                            player -> anchors.getOrDefault(player, 0.0) - centre)));
    reference = anchors.keySet().stream().findFirst().orElse(-1);
    shift = anchors.size() == 1 ? centre - ratings.elo(reference) : centre;
  }

  public double elo(int player) {
    return anchors.getOrDefault(player, ratings.elo(player) + shift);
  }

  /**
   * Returns half the 95% interval of a player's distance from the anchors, or else from the mean.
   */
  public double margin(int player) {
    if (anchors.isEmpty()) {
      return ratings.margin(player);
    }
    return anchors.containsKey(player) ? 0 : ratings.marginBetween(player, reference);
  }

  public double los(int player, int other) {
    return ratings.los(player, other);
  }
}
