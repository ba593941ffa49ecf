package org.awale.referee.stats;

import java.util.Arrays;
import java.util.Objects;

/**
 * The sums that describe one player's games against each opponent with a lower number. A pairing is
 * addressed by its place among them. The sums count half points, so that the order in which games
 * arrive cannot change the last digits of a rating.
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
  private int pairings;
  private int[] opponents = new int[0];

  // Flat, since a large round robin would take half a million objects.
  private int[] sums = new int[0];

  HeadToHeadSums(int player) {
    this.player = player;
  }

  /** Returns the opponents that the player has met, in increasing order. */
  int[] opponents() {
    return Arrays.copyOf(opponents, pairings);
  }

  /** Returns the place of an opponent, and makes one for a new opponent. */
  int meet(int opponent) {
    int found = Arrays.binarySearch(opponents, 0, pairings, Objects.checkIndex(opponent, player));
    if (found >= 0) {
      return found;
    }
    if (pairings == opponents.length) {
      opponents = Arrays.copyOf(opponents, Math.min(player, 4 * pairings + 8));
      sums = Arrays.copyOf(sums, SUMS * opponents.length);
    }
    int place = -found - 1;
    int after = pairings++ - place;
    System.arraycopy(opponents, place, opponents, place + 1, after);
    System.arraycopy(sums, SUMS * place, sums, SUMS * (place + 1), SUMS * after);
    opponents[place] = opponent;
    Arrays.fill(sums, SUMS * place, SUMS * (place + 1), 0);
    return place;
  }

  void copy(int place, HeadToHeadSums source, int placeInSource) {
    System.arraycopy(source.sums, SUMS * placeInSource, sums, SUMS * place, SUMS);
  }

  void addAsSouth(int place, int halfPoints) {
    int at = SUMS * place;
    sums[at + SOUTH_GAMES]++;
    sums[at + SOUTH_POINTS] += halfPoints;
    sums[at + SQUARES] += halfPoints * halfPoints;
  }

  void addAsNorth(int place, int halfPoints) {
    int at = SUMS * place;
    sums[at + NORTH_GAMES]++;
    sums[at + NORTH_POINTS] += halfPoints;
    sums[at + SQUARES] += halfPoints * halfPoints;
  }

  void addTotal(int place, int games, int halfPoints) {
    sums[SUMS * place + SOUTH_GAMES] += games;
    sums[SUMS * place + SOUTH_POINTS] += halfPoints;
  }

  void addPair(int place, int asSouth, int asNorth) {
    addAsSouth(place, asSouth);
    addAsNorth(place, asNorth);
    int at = SUMS * place;
    sums[at + PAIRS]++;
    sums[at + PAIRED_SOUTH_POINTS] += asSouth;
    sums[at + PAIRED_NORTH_POINTS] += asNorth;
    sums[at + PAIRED_PRODUCTS] += asSouth * asNorth;
  }

  int southGames(int place) {
    return sums[SUMS * place + SOUTH_GAMES];
  }

  int northGames(int place) {
    return sums[SUMS * place + NORTH_GAMES];
  }

  double southPoints(int place) {
    return 0.5 * sums[SUMS * place + SOUTH_POINTS];
  }

  double northPoints(int place) {
    return 0.5 * sums[SUMS * place + NORTH_POINTS];
  }

  /** Returns the number of independent observations: the pairs, and the games outside a pair. */
  int observations(int place) {
    return southGames(place) + northGames(place) - sums[SUMS * place + PAIRS];
  }

  double squaredErrors(int place, double southExpected, double northExpected) {
    return 0.25 * sums[SUMS * place + SQUARES]
        + southExpected * (southGames(place) * southExpected - 2 * southPoints(place))
        + northExpected * (northGames(place) * northExpected - 2 * northPoints(place));
  }

  /** Returns the sum, over the pairs, of one game's error times the other's. */
  double pairedErrors(int place, double southExpected, double northExpected) {
    int at = SUMS * place;
    return 0.25 * sums[at + PAIRED_PRODUCTS]
        - 0.5 * southExpected * sums[at + PAIRED_NORTH_POINTS]
        - 0.5 * northExpected * sums[at + PAIRED_SOUTH_POINTS]
        + sums[at + PAIRS] * southExpected * northExpected;
  }
}
