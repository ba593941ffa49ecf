package org.awale.referee.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The results among players numbered from 0, in memory that grows with the pairings and not with
 * the games. A score is 1, ½ or 0.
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

  /** Returns the results of one of the {@link #groups}, whose players are numbered anew. */
  public FieldResults among(List<Integer> group) {
    FieldResults part = new FieldResults(group.size());
    for (int player = 0; player < group.size(); player++) {
      HeadToHeadSums source = sums(group.get(player));
      HeadToHeadSums copy = part.sums(player);
      int[] opponents = source.opponents();
      for (int place = 0; place < opponents.length; place++) {
        copy.copy(copy.meet(Collections.binarySearch(group, opponents[place])), source, place);
      }
    }
    return part;
  }

  /** Adds the two games that {@code a} and {@code b} played from one opening. */
  public void addPair(int a, int b, double aScoreAsSouth, double aScoreAsNorth) {
    int asSouth = halfPoints(aScoreAsSouth);
    int asNorth = halfPoints(aScoreAsNorth);
    if (a > b) {
      sums(a).addPair(sums(a).meet(b), asSouth, asNorth);
    } else {
      sums(b).addPair(sums(b).meet(a), 2 - asNorth, 2 - asSouth);
    }
  }

  /** Adds a game whose return game is missing. */
  public void addGame(int south, int north, double southScore) {
    int halfPoints = halfPoints(southScore);
    if (south > north) {
      sums(south).addAsSouth(sums(south).meet(north), halfPoints);
    } else {
      sums(north).addAsNorth(sums(north).meet(south), 2 - halfPoints);
    }
  }

  /** Adds games of which only the total is known, so that their sides and scatter mean nothing. */
  void addTotal(int player, int opponent, int games, double points) {
    if (player > opponent) {
      sums(player).addTotal(sums(player).meet(opponent), games, (int) (2 * points));
    } else {
      sums(opponent).addTotal(sums(opponent).meet(player), games, (int) (2 * (games - points)));
    }
  }

  int players() {
    return sums.size();
  }

  /** Returns the players who have a game. */
  int[] rated() {
    boolean[] rated = new boolean[players()];
    for (int player = 0; player < rated.length; player++) {
      for (int opponent : sums(player).opponents()) {
        rated[player] = true;
        rated[opponent] = true;
      }
    }
    return IntStream.range(0, rated.length).filter(player -> rated[player]).toArray();
  }

  HeadToHeadSums sums(int player) {
    return sums.get(player);
  }

  private static int halfPoints(double score) {
    int halfPoints = (int) (2 * score);
    if (halfPoints != 2 * score || halfPoints < 0 || halfPoints > 2) {
      throw new IllegalArgumentException("not a score: " + score);
    }
    return halfPoints;
  }
}
