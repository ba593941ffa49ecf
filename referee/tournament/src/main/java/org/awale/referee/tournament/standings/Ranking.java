package org.awale.referee.tournament.standings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.awale.referee.tournament.schedule.Format;

/**
 * Orders entries as their format asks. Those that are equal share a rank, and are listed by name.
 */
final class Ranking {
  /** An entry with its rank, counted from 1. */
  record Ranked(int rank, EntryTally entry, Merit merit) {}

  /** An entry with the figures that rank it, the weightiest first. */
  private record Keyed(EntryTally entry, List<Double> keys) {}

  private final Format format;
  private final Crosstable crosstable;
  private final Map<EntryTally, Merit> merits = new LinkedHashMap<>();

  /** The entries that have each value of the format's first criterion. */
  private final Map<Double, List<EntryTally>> levels;

  Ranking(Collection<EntryTally> field, Merits merits, Crosstable crosstable, Format format) {
    this.format = format;
    this.crosstable = crosstable;
    field.forEach(entry -> this.merits.put(entry, merits.of(entry)));
    levels = field.stream().collect(Collectors.groupingBy(this::level));
  }

  /** Returns the best entry first, and the format's rungs last. */
  List<Ranked> entries() {
    List<Keyed> sorted =
        merits.keySet().stream()
            .map(entry -> new Keyed(entry, keys(entry)))
            .sorted(
                Comparator.comparing(Keyed::keys, Ranking::bestFirst)
                    .thenComparing(each -> each.entry.name))
            .toList();
    List<Ranked> ranking = new ArrayList<>();
    for (int i = 0; i < sorted.size(); i++) {
      EntryTally next = sorted.get(i).entry;
      boolean tied = i > 0 && sorted.get(i - 1).keys.equals(sorted.get(i).keys);
      int rank = tied ? ranking.get(i - 1).rank : i + 1;
      ranking.add(
          new Ranked(format.isRung(next.entry) ? Standing.UNRANKED : rank, next, merit(next)));
    }
    return ranking;
  }

  private List<Double> keys(EntryTally entry) {
    List<Double> keys = new ArrayList<>(List.of(format.isRung(entry.entry) ? 0.0 : 1.0));
    format.criteria().forEach(criterion -> keys.add(figure(criterion, entry)));
    return keys;
  }

  private double level(EntryTally entry) {
    return figure(format.criteria().get(0), entry);
  }

  private double figure(Format.Criterion criterion, EntryTally entry) {
    return switch (criterion) {
      case POINTS -> merit(entry).points();
      case SHARE_OF_POINTS -> entry.results.share();
      case HEAD_TO_HEAD ->
          levels.getOrDefault(level(entry), List.of()).stream()
              .mapToDouble(opponent -> crosstable.points(entry.index, opponent.index))
              .sum();
      case BUCHHOLZ -> merit(entry).buchholz();
      case SONNEBORN_BERGER -> merit(entry).sonnebornBerger();
      case WINS -> entry.results.wins();
      case STAGE_REACHED -> merit(entry).stageReached();
    };
  }

  private Merit merit(EntryTally entry) {
    return Objects.requireNonNull(merits.get(entry));
  }

  private static int bestFirst(List<Double> one, List<Double> other) {
    return Arrays.compare(other.toArray(Double[]::new), one.toArray(Double[]::new));
  }
}
