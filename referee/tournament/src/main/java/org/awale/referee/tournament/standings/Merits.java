package org.awale.referee.tournament.standings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Tie;
import org.jspecify.annotations.Nullable;

/** Works out each entry's {@link Merit} from its games and its pairings. */
final class Merits {
  private final Map<String, EntryTally> byId;
  private final Crosstable crosstable;
  private final double[] points;
  private final double[] buchholz;
  private final int[] byes;
  private final int[] walkovers;
  private final int[] stageReached;

  Merits(Map<String, EntryTally> byId, Crosstable crosstable, List<Tie> ties, Format format) {
    this.byId = byId;
    this.crosstable = crosstable;
    points = new double[byId.size()];
    buchholz = new double[byId.size()];
    byes = new int[byId.size()];
    walkovers = new int[byId.size()];
    stageReached = new int[byId.size()];
    byId.values().forEach(entry -> points[entry.index] = entry.results.points());
    ties.stream().filter(Tie::isUnplayed).forEach(tie -> addUnplayed(tie, format));
    ties.forEach(format.isBracket() ? this::addStage : this::addBuchholz);
  }

  Merit of(EntryTally entry) {
    int index = entry.index;
    double sonnebornBerger = 0;
    for (int opponent = 0; opponent < points.length; opponent++) {
      sonnebornBerger += crosstable.points(index, opponent) * points[opponent];
    }
    return new Merit(
        points[index],
        byes[index],
        walkovers[index],
        buchholz[index],
        sonnebornBerger,
        stageReached[index]);
  }

  private void addUnplayed(Tie tie, Format format) {
    index(tie.winner())
        .ifPresent(
            winner -> {
              (tie.verdict() == Tie.Verdict.BYE ? byes : walkovers)[winner]++;
              points[winner] += format.isBracket() ? 0 : Tie.UNPLAYED_HALF_POINTS / 2.0;
            });
  }

  private void addBuchholz(Tie tie) {
    if (!tie.isUnplayed()) {
      int first = index(tie.pairing().first()).orElseThrow();
      int second = index(tie.pairing().second()).orElseThrow();
      buchholz[first] += points[second];
      buchholz[second] += points[first];
    }
  }

  /** Ties come in the order of their stages. One that was overruled takes nobody further. */
  private void addStage(Tie tie) {
    int stage = tie.pairing().stage();
    tie.pairing()
        .entries()
        .forEach(id -> index(id).ifPresent(entry -> stageReached[entry] = stage));
    if (!tie.overruled()) {
      index(tie.winner()).ifPresent(winner -> stageReached[winner] = stage + 1);
    }
  }

  private Optional<Integer> index(@Nullable String id) {
    return Optional.ofNullable(id).map(byId::get).map(entry -> entry.index);
  }
}
