package org.awale.referee.tournament.standings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.LadderScheduler;

/**
 * Orders entries as their format asks. Those that are equal share a rank, and are listed by name.
 */
final class Ranking {
  /** An entry with its rank, counted from 1. */
  record Ranked(int rank, EntryTally entry, Merit merit) {}

  /** An entry with the figures that rank it, the weightiest first. */
  private record Keyed(EntryTally entry, Merit merit, List<Double> keys) {}

  private Ranking() {}

  static List<Ranked> of(
      Collection<EntryTally> field, Merits merits, Crosstable crosstable, Format.RankBy rankBy) {
    ToDoubleFunction<EntryTally> score =
        entry ->
            rankBy == Format.RankBy.SHARE_OF_POINTS
                ? entry.results.share()
                : entry.results.points();
    Map<Double, List<EntryTally>> byScore =
        field.stream().collect(Collectors.groupingBy(score::applyAsDouble));
    List<Keyed> sorted = new ArrayList<>();
    for (EntryTally entry : field) {
      Merit merit = merits.of(entry);
      double own = score.applyAsDouble(entry);
      double wins = entry.results.wins();
      List<Double> keys =
          switch (rankBy) {
            case POINTS, SHARE_OF_POINTS ->
                List.of(
                    own,
                    pointsAgainst(entry, byScore.getOrDefault(own, List.of()), crosstable),
                    merit.sonnebornBerger(),
                    wins);
            case POINTS_THEN_BUCHHOLZ ->
                List.of(merit.points(), merit.buchholz(), merit.sonnebornBerger(), wins);
            case SHARE_AGAINST_RUNGS ->
                List.of(isUnranked(entry, rankBy) ? 0.0 : 1.0, entry.results.share());
            case STAGE_REACHED -> List.of((double) merit.stageReached());
          };
      sorted.add(new Keyed(entry, merit, keys));
    }
    sorted.sort(
        Comparator.comparing(Keyed::keys, Ranking::bestFirst)
            .thenComparing(each -> each.entry.name));
    List<Ranked> ranking = new ArrayList<>();
    for (int i = 0; i < sorted.size(); i++) {
      Keyed next = sorted.get(i);
      boolean tied = i > 0 && sorted.get(i - 1).keys.equals(next.keys);
      int rank = tied ? ranking.get(i - 1).rank : i + 1;
      ranking.add(
          new Ranked(
              isUnranked(next.entry, rankBy) ? Standing.UNRANKED : rank, next.entry, next.merit));
    }
    return ranking;
  }

  private static boolean isUnranked(EntryTally entry, Format.RankBy rankBy) {
    return rankBy == Format.RankBy.SHARE_AGAINST_RUNGS && LadderScheduler.isRung(entry.entry);
  }

  private static double pointsAgainst(
      EntryTally entry, List<EntryTally> opponents, Crosstable crosstable) {
    double points = 0;
    for (EntryTally opponent : opponents) {
      points += crosstable.points(entry.index, opponent.index);
    }
    return points;
  }

  private static int bestFirst(List<Double> one, List<Double> other) {
    return Arrays.compare(other.toArray(Double[]::new), one.toArray(Double[]::new));
  }
}
