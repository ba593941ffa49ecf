package org.awale.referee.report;

import java.util.List;
import java.util.Map;
import org.awale.referee.match.Termination;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.SprtProgress;
import org.awale.referee.tournament.StoredEntry;
import org.jspecify.annotations.Nullable;

/**
 * What a tournament's games add up to.
 *
 * @param rows the best entry first
 * @param games how many are stored
 * @param scheduled how many the schedule has, or this shard's part of it
 * @param duplicates how many games repeat an earlier one, move for move
 * @param pairs the pairs of a match of two, from the first entry's side; empty in a larger field
 */
public record Standings(
    Manifest manifest,
    List<Standing> rows,
    long games,
    long scheduled,
    long duplicates,
    FirstMove firstMove,
    Map<Termination, Long> terminations,
    Pentanomial pairs,
    SprtProgress.@Nullable State sprt) {

  /** South's results, and what its seat is worth in Elo with a 95% margin. */
  public record FirstMove(Results south, double elo, double eloMargin) {}

  /** Tells whether there is nothing left to play. */
  public boolean isComplete() {
    return games == scheduled || (sprt != null && sprt.decision() != Sprt.Decision.CONTINUE);
  }

  /** Returns the names of the ladder's rungs that take part, in the order of entry. */
  public List<String> rungs() {
    return manifest.entrants().stream().filter(StoredEntry::rung).map(StoredEntry::name).toList();
  }
}
