package org.awale.referee.league.model;

import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;

/**
 * What a version's games add up to. It is stored with each game, so that a start reads none of
 * them. The names are part of the database's schema.
 *
 * @param forfeits a count for each kind's label
 */
public record VersionTotals(
    int wins,
    int draws,
    int losses,
    int southGames,
    int southHalfPoints,
    Map<String, Integer> forfeits,
    long moves,
    long totalMicros,
    long longestMicros) {
  public static final VersionTotals NONE = new VersionTotals(0, 0, 0, 0, 0, Map.of(), 0, 0, 0);

  public int games() {
    return wins + draws + losses;
  }

  public int forfeitCount() {
    return forfeits.values().stream().mapToInt(Integer::intValue).sum();
  }

  public VersionTotals plus(GameRecord game, Side side) {
    int halfPoints = game.outcome().winner().halfPoints(side);
    Map<String, Integer> counts = new TreeMap<>(forfeits);
    game.evidence().stream()
        .filter(evidence -> evidence.side() == side)
        .forEach(evidence -> counts.merge(evidence.termination().label(), 1, Integer::sum));
    LongSummaryStatistics micros =
        IntStream.range(0, game.notes().size())
            .filter(move -> game.moverAt(game.openingPlies() + move) == side)
            .mapToLong(move -> game.notes().get(move).micros())
            .summaryStatistics();
    return new VersionTotals(
        wins + (halfPoints == 2 ? 1 : 0),
        draws + (halfPoints == 1 ? 1 : 0),
        losses + (halfPoints == 0 ? 1 : 0),
        southGames + (side == Side.SOUTH ? 1 : 0),
        southHalfPoints + (side == Side.SOUTH ? halfPoints : 0),
        counts,
        moves + micros.getCount(),
        totalMicros + micros.getSum(),
        Math.max(longestMicros, micros.getMax()));
  }
}
