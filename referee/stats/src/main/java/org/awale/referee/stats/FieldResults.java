package org.awale.referee.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The results among players numbered from 0, in memory that grows with the field and not with the
 * games. A score is 1, ½ or 0.
 */
public final class FieldResults {
  private final List<HeadToHeadSums> sums = new ArrayList<>();

  public FieldResults(int players) {
    for (int player = 0; player < players; player++) {
      addPlayer();
    }
  }

  public void addPlayer() {
    sums.add(new HeadToHeadSums(sums.size()));
  }

  /**
   * Returns the players in groups, between which no game was played. Each lists its players in
   * increasing order.
   */
  public List<List<Integer>> groups() {
    int[] group = IntStream.range(0, players()).toArray();
    for (int player = 0; player < group.length; player++) {
      for (int opponent : sums(player).opponents()) {
        int own = group[player];
        int other = group[opponent];
        if (own != other) {
          Arrays.setAll(group, each -> group[each] == own ? other : group[each]);
        }
      }
    }
    return List.copyOf(
        IntStream.range(0, group.length)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    player -> group[player], LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  /** Returns the results among some players in increasing order, who are numbered anew. */
  public FieldResults among(List<Integer> players) {
    FieldResults part = new FieldResults(0);
    for (int player = 0; player < players.size(); player++) {
      part.sums.add(sums(players.get(player)).against(players.subList(0, player)));
    }
    return part;
  }

  /** Adds the two games that {@code a} and {@code b} played from one opening. */
  public void addPair(int a, int b, double aScoreAsSouth, double aScoreAsNorth) {
    int asSouth = halfPoints(aScoreAsSouth);
    int asNorth = halfPoints(aScoreAsNorth);
    if (a > b) {
      sums(a, b).addPair(b, asSouth, asNorth);
    } else {
      sums(b, a).addPair(a, 2 - asNorth, 2 - asSouth);
    }
  }

  /** Adds a game whose return game is missing. */
  public void addGame(int south, int north, double southScore) {
    if (south > north) {
      sums(south, north).addAsSouth(north, halfPoints(southScore));
    } else {
      sums(north, south).addAsNorth(south, 2 - halfPoints(southScore));
    }
  }

  int players() {
    return sums.size();
  }

  HeadToHeadSums sums(int player) {
    return sums.get(player);
  }

  private HeadToHeadSums sums(int higher, int lower) {

    Objects.checkIndex(lower, higher);
    return sums.get(higher);
  }

  private static int halfPoints(double score) {
    int halfPoints = (int) (2 * score);
    if (halfPoints != 2 * score || halfPoints < 0 || halfPoints > 2) {
      throw new IllegalArgumentException("not a score: " + score);
    }
    return halfPoints;
  }
}
