package org.awale.referee.tournament.standings;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.schedule.Tie;
import org.jspecify.annotations.Nullable;

/**
 * What the games that count add up to.
 *
 * @param rows the best entry first, and none that is withdrawn
 * @param scheduled how many games the schedule has, or this shard's part of it
 * @param ties the pairings so far of a Swiss or a knockout
 */
public record Standings(
    Contest contest,
    List<Standing> rows,
    Crosstable crosstable,
    long games,
    long scheduled,
    Totals totals,
    SprtProgress.@Nullable State sprt,
    SpsaScheduler.@Nullable State tuning,
    List<Tie> ties) {

  /**
   * What the games add up to, whoever played them.
   *
   * @param duplicates how many games repeat an earlier one, move for move
   * @param pairs the pairs of a match of two, from the first entry's side; empty in a larger field
   */
  public record Totals(
      long duplicates,
      FirstMove firstMove,
      Map<Termination, Long> terminations,
      Pentanomial pairs,
      Set<RuledResult> ruledResults) {}

  /** South's results, and what its seat is worth in Elo with a 95% margin. */
  public record FirstMove(Results south, double elo, double eloMargin) {}

  public Manifest manifest() {
    return contest.manifest();
  }

  public Format format() {
    return Formats.of(manifest());
  }

  /** Tells whether there is nothing left to play. */
  public boolean isComplete() {
    return games == scheduled || (sprt != null && sprt.isOver());
  }

  /** Tells whether it is complete, and no mere shard. */
  public boolean isFinal() {
    return isComplete() && manifest().shard().isWhole();
  }

  public Results between(Standing entry, Standing opponent) {
    return crosstable.results(entry.index(), opponent.index());
  }

  public List<Standing> inOrderOfEntry() {
    return rows.stream().sorted(Comparator.comparingInt(Standing::index)).toList();
  }

  /** Returns the ladder's rungs that take part, in the order of entry. */
  public List<Standing> rungs() {
    return inOrderOfEntry().stream().filter(Standing::isRung).toList();
  }

  /** Returns the submissions' rows, the best first. */
  public List<Standing> submissions() {
    return rows.stream().filter(Standing::isSubmission).toList();
  }

  /** Returns a submission's rank among the submissions alone. */
  public int rankAmongSubmissions(Standing submission) {
    return 1
        + (int)
            rows.stream()
                .filter(row -> row.isSubmission() && row.rank() < submission.rank())
                .count();
  }

  /** Returns the time control, if all entries have the same. */
  public Optional<String> timeControl() {
    List<String> controls =
        rows.stream().map(row -> row.version().timeControl()).distinct().toList();
    return controls.size() == 1 ? Optional.of(controls.get(0)) : Optional.empty();
  }
}
