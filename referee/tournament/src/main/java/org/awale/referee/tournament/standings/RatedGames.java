package org.awale.referee.tournament.standings;

import java.util.Arrays;
import java.util.Objects;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.stats.FieldResults;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Ratings;
import org.awale.referee.tournament.model.GameResult;
import org.jspecify.annotations.Nullable;

/** The games that ratings are fitted to, kept for each two entries that have met. */
final class RatedGames {
  /**
   * What the games come to.
   *
   * @param pairs those of the first two entries, from the first one's side
   * @param duplicates how many games repeat an earlier one, move for move
   */
  record Summary(Ratings ratings, Pentanomial pairs, long duplicates) {}

  /** By the later entry's index, and then by the earlier one's. */
  private final @Nullable HeadToHead[][] headToHeads;

  RatedGames(int entries) {
    headToHeads = new HeadToHead[entries][];
    Arrays.setAll(headToHeads, HeadToHead[]::new);
  }

  void add(int south, int north, GameResult game) {
    @Nullable HeadToHead[] row = headToHeads[Math.max(south, north)];
    int first = Math.min(south, north);
    HeadToHead games = Objects.requireNonNullElseGet(row[first], HeadToHead::new);
    row[first] = games;
    games.add(game, first == south ? Side.SOUTH : Side.NORTH);
  }

  Summary summary() {
    Collector collector = new Collector(headToHeads.length);
    long duplicates = 0;
    for (collector.second = 0; collector.second < headToHeads.length; collector.second++) {
      for (collector.first = 0; collector.first < collector.second; collector.first++) {
        HeadToHead games = headToHeads[collector.second][collector.first];
        duplicates += games == null ? 0 : games.observe(collector);
      }
    }
    return new Summary(Ratings.fit(collector.results), collector.pairs, duplicates);
  }

  /** Gathers the observations of each two entries in turn. */
  private static final class Collector implements HeadToHead.Observations {
    private final FieldResults results;
    private final boolean isMatch;
    private Pentanomial pairs = Pentanomial.EMPTY;
    private int first;
    private int second;

    Collector(int entries) {
      results = new FieldResults(entries);
      isMatch = entries == 2;
    }

    @Override
    public void pair(Winner withFirstAsSouth, Winner withFirstAsNorth) {
      int asSouth = withFirstAsSouth.halfPoints(Side.SOUTH);
      int asNorth = withFirstAsNorth.halfPoints(Side.NORTH);
      results.addPair(first, second, asSouth / 2.0, asNorth / 2.0);
      if (isMatch) {
        pairs = pairs.plus(asSouth + asNorth);
      }
    }

    @Override
    public void single(Side sideOfFirst, Winner winner) {
      boolean firstIsSouth = sideOfFirst == Side.SOUTH;
      results.addGame(
          firstIsSouth ? first : second,
          firstIsSouth ? second : first,
          winner.halfPoints(Side.SOUTH) / 2.0);
    }
  }
}
