package org.awale.referee.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded tournament in which one player wins every game and another loses every game. */
final class SimulatedField {
  private static final double FIRST_MOVE_ELO = -20;
  private static final int BLOCK = 30;

  /** The scores of {@code a} as South and as North; the latter is NaN for a game on its own. */
  record Meeting(int a, int b, double asSouth, double asNorth) {
    boolean isPair() {
      return !Double.isNaN(asNorth);
    }
  }

  final int players;
  final List<Meeting> meetings = new ArrayList<>();

  private final Random random = new Random(7);
  private final double[] elos;
  private final double[] points;

  SimulatedField(int players, double spread) {
    this.players = players;
    elos = new double[players];
    points = new double[players];
    Arrays.setAll(elos, i -> spread * random.nextGaussian());
    elos[players / 3] = 1e5;
    elos[players - 1] = -1e5;
  }

  /** Plays the first share of a round robin, a block of players against everyone at a time. */
  SimulatedField roundRobin(double share) {
    long left = Math.round(share * players * (players - 1) / 2);
    for (int block = 0; block < players; block += BLOCK) {
      for (int a = block + 1; a < players; a++) {
        for (int b = block; b < Math.min(a, block + BLOCK) && left > 0; b++, left--) {
          play(a, b);
        }
      }
    }
    return this;
  }

  SimulatedField randomPairings(double share) {
    for (int a = 0; a < players; a++) {
      for (int b = 0; b < a; b++) {
        if (random.nextDouble() < share) {
          play(a, b);
        }
      }
    }
    return this;
  }

  /** Plays round robins in groups that never meet. */
  SimulatedField groups(int groups) {
    for (int a = 0; a < players; a++) {
      for (int b = a % groups; b < a; b += groups) {
        play(a, b);
      }
    }
    return this;
  }

  SimulatedField swiss(int rounds) {
    for (int round = 0; round < rounds; round++) {
      double[] lots = random.doubles(players).toArray();
      List<Integer> table =
          IntStream.range(0, players)
              .boxed()
              .sorted(Comparator.comparingDouble(i -> points[i] + lots[i] / 2))
              .toList();
      for (int i = 1; i < players; i += 2) {
        play(table.get(i - 1), table.get(i));
      }
    }
    return this;
  }

  SimulatedField knockout() {
    List<Integer> queue = new ArrayList<>(IntStream.range(0, players).boxed().toList());
    for (int i = 1; i < queue.size(); i += 2) {
      int a = queue.get(i - 1);
      int b = queue.get(i);
      queue.add(play(a, b) > 0 ? a : b);
    }
    return this;
  }

  SimulatedField gauntlet(int candidates) {
    for (int a = candidates; a < players; a++) {
      for (int b = 0; b < candidates; b++) {
        play(a, b);
      }
    }
    return this;
  }

  FieldResults results() {
    FieldResults results = new FieldResults(players);
    for (Meeting meeting : meetings) {
      if (meeting.isPair()) {
        results.addPair(meeting.a(), meeting.b(), meeting.asSouth(), meeting.asNorth());
      } else {
        results.addGame(meeting.a(), meeting.b(), meeting.asSouth());
      }
    }
    return results;
  }

  /** Returns the lead of {@code a}. One pair in 500 lacks its return game. */
  private double play(int a, int b) {
    double asSouth = score(elos[a] - elos[b] + FIRST_MOVE_ELO);
    double asNorth = score(elos[a] - elos[b] - FIRST_MOVE_ELO);
    meetings.add(new Meeting(a, b, asSouth, random.nextInt(500) == 0 ? Double.NaN : asNorth));
    points[a] += asSouth + asNorth;
    points[b] += 2 - asSouth - asNorth;
    return asSouth + asNorth - 1;
  }

  private double score(double lead) {
    double expected = 1 / (1 + Math.pow(10, -lead / 400));
    double halfOfDraws = 0.4 * expected * (1 - expected);
    double luck = random.nextDouble();
    if (luck < expected - halfOfDraws) {
      return 1;
    }
    return luck < expected + halfOfDraws ? 0.5 : 0;
  }
}
