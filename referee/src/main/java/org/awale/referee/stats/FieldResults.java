package org.awale.referee.stats;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The results among players numbered from 0, in memory that grows with the pairings and not with
 * the games. A score is 1, ½ or 0.
 */
public final class FieldResults {
  private final int players;

  // Sorted, so that the order in which games arrive cannot change the last digits of a rating.
  private final Map<Long, HeadToHeadSums> pairings = new TreeMap<>();

  public FieldResults(int players) {
    this.players = players;
  }

  /** Adds the two games that {@code a} and {@code b} played from one opening. */
  public void addPair(int a, int b, double aScoreAsSouth, double aScoreAsNorth) {
    if (a < b) {
      pairing(a, b).addPair(aScoreAsSouth, aScoreAsNorth);
    } else {
      pairing(b, a).addPair(1 - aScoreAsNorth, 1 - aScoreAsSouth);
    }
  }

  /** Adds a game whose return game is missing. */
  public void addGame(int south, int north, double southScore) {
    if (south < north) {
      pairing(south, north).asSouth.add(southScore);
    } else {
      pairing(north, south).asNorth.add(1 - southScore);
    }
  }

  /** Returns the same results, which later additions to either leave apart. */
  public FieldResults copy() {
    FieldResults copy = new FieldResults(players);
    pairings.forEach((key, pairing) -> copy.pairings.put(key, pairing.copy()));
    return copy;
  }

  int players() {
    return players;
  }

  Collection<HeadToHeadSums> pairings() {
    return pairings.values();
  }

  private HeadToHeadSums pairing(int first, int second) {
    Objects.checkIndex(second, players);
    Objects.checkIndex(first, second);
    return pairings.computeIfAbsent(
        (long) first * players + second, key -> new HeadToHeadSums(first, second));
  }
}
