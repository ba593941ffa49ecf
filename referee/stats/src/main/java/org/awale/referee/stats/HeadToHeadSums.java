package org.awale.referee.stats;

import java.util.Arrays;
import java.util.List;

/**
 * The sums that describe one player's games against each player with a lower number. They count
 * half points, so that the order in which games arrive cannot change the last digits of a rating.
 */
final class HeadToHeadSums {
  private static final int SOUTH_GAMES = 0;
  private static final int NORTH_GAMES = 1;
  private static final int SOUTH_POINTS = 2;
  private static final int NORTH_POINTS = 3;
  private static final int SQUARES = 4;
  private static final int PAIRS = 5;
  private static final int PAIRED_SOUTH_POINTS = 6;
  private static final int PAIRED_NORTH_POINTS = 7;
  private static final int PAIRED_PRODUCTS = 8;
  private static final int SUMS = 9;

  private final int player;

  // Flat, since a large round robin would take half a million objects.
  private final int[] sums;

  HeadToHeadSums(int player) {
    this(player, new int[SUMS * player]);
  }

  private HeadToHeadSums(int player, int[] sums) {
    this.player = player;
    this.sums = sums;
  }

  HeadToHeadSums copy() {
    return new HeadToHeadSums(player, sums.clone());
  }

  /** Returns its sums against some opponents alone, who are numbered anew. */
  HeadToHeadSums against(List<Integer> opponents) {
    HeadToHeadSums part = new HeadToHeadSums(opponents.size());
    for (int i = 0; i < opponents.size(); i++) {
      System.arraycopy(sums, SUMS * opponents.get(i), part.sums, SUMS * i, SUMS);
    }
    return part;
  }

  void addAsSouth(int opponent, int halfPoints) {
    int at = SUMS * opponent;
    sums[at + SOUTH_GAMES]++;
    sums[at + SOUTH_POINTS] += halfPoints;
    sums[at + SQUARES] += halfPoints * halfPoints;
  }

  void addAsNorth(int opponent, int halfPoints) {
    int at = SUMS * opponent;
    sums[at + NORTH_GAMES]++;
    sums[at + NORTH_POINTS] += halfPoints;
    sums[at + SQUARES] += halfPoints * halfPoints;
  }

  void addPair(int opponent, int asSouth, int asNorth) {
    addAsSouth(opponent, asSouth);
    addAsNorth(opponent, asNorth);
    int at = SUMS * opponent;
    sums[at + PAIRS]++;
    sums[at + PAIRED_SOUTH_POINTS] += asSouth;
    sums[at + PAIRED_NORTH_POINTS] += asNorth;
    sums[at + PAIRED_PRODUCTS] += asSouth * asNorth;
  }

  /** Returns the opponents that the player has met, in increasing order. */
  int[] opponents() {
    int[] opponents = new int[player];
    int met = 0;
    for (int opponent = 0; opponent < player; opponent++) {
      if (southGames(opponent) + northGames(opponent) > 0) {
        opponents[met++] = opponent;
      }
    }
    return Arrays.copyOf(opponents, met);
  }

  int southGames(int opponent) {
    return sums[SUMS * opponent + SOUTH_GAMES];
  }

  int northGames(int opponent) {
    return sums[SUMS * opponent + NORTH_GAMES];
  }

  double southPoints(int opponent) {
    return 0.5 * sums[SUMS * opponent + SOUTH_POINTS];
  }

  double northPoints(int opponent) {
    return 0.5 * sums[SUMS * opponent + NORTH_POINTS];
  }

  /** Returns the number of independent observations: the pairs, and the games outside a pair. */
  int observations(int opponent) {
    return southGames(opponent) + northGames(opponent) - sums[SUMS * opponent + PAIRS];
  }

  double squaredErrors(int opponent, double southExpected, double northExpected) {
    return 0.25 * sums[SUMS * opponent + SQUARES]
        + southExpected * (southGames(opponent) * southExpected - 2 * southPoints(opponent))
        + northExpected * (northGames(opponent) * northExpected - 2 * northPoints(opponent));
  }

  /** Returns the sum, over the pairs, of one game's error times the other's. */
  double pairedErrors(int opponent, double southExpected, double northExpected) {
    int at = SUMS * opponent;
    return 0.25 * sums[at + PAIRED_PRODUCTS]
        - 0.5 * southExpected * sums[at + PAIRED_NORTH_POINTS]
        - 0.5 * northExpected * sums[at + PAIRED_SOUTH_POINTS]
        + sums[at + PAIRS] * southExpected * northExpected;
  }
}
