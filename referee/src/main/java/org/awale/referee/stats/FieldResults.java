package org.awale.referee.stats;

import java.util.Arrays;
import java.util.Objects;

/**
 * The results among players numbered from 0, in memory that grows with the field and not with the
 * games. A score is 1, ½ or 0.
 */
public final class FieldResults {
  private final HeadToHeadSums[] sums;

  public FieldResults(int players) {
    sums = new HeadToHeadSums[players];
    Arrays.setAll(sums, HeadToHeadSums::new);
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
    return sums.length;
  }

  HeadToHeadSums sums(int player) {
    return sums[player];
  }

  private HeadToHeadSums sums(int higher, int lower) {
    Objects.checkIndex(higher, sums.length);
    Objects.checkIndex(lower, higher);
    return sums[higher];
  }

  private static int halfPoints(double score) {
    int halfPoints = (int) (2 * score);
    if (halfPoints != 2 * score || halfPoints < 0 || halfPoints > 2) {
      throw new IllegalArgumentException("not a score: " + score);
    }
    return halfPoints;
  }
}
