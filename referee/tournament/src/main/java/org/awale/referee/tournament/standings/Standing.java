package org.awale.referee.tournament.standings;

import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.OptionWarning;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;
import org.jspecify.annotations.Nullable;

/**
 * One entry's row of the standings.
 *
 * @param index its place in the order of entry, among those that are not withdrawn
 */
public record Standing(
    int rank,
    int index,
    StoredEntry entry,
    String name,
    Results results,
    Merit merit,
    Rating rating,
    Conduct conduct) {

  /**
   * How strong an entry is.
   *
   * @param margin half the width of the 95% interval
   * @param losOverNext the likelihood, from 0 to 1, that it is stronger than the next row's entry.
   *     The last row has none, nor has a ladder's last ranked one.
   */
  public record Rating(double elo, double margin, @Nullable Double losOverNext) {}

  /**
   * How an entry's engine behaved, whatever its results.
   *
   * @param idName what it gave as its {@code id name}, or "" if that is not known
   * @param adjudicated how many of its games were adjudicated
   */
  public record Conduct(
      String idName,
      Map<Termination, Integer> forfeits,
      int adjudicated,
      TimeUse time,
      List<OptionWarning> warnings,
      SideSplit sides) {}

  /** The rank of a ladder's rung. */
  public static final int UNRANKED = 0;

  public String id() {
    return entry.id();
  }

  public Version version() {
    return entry.current();
  }

  public boolean isRung() {
    return entry.kind() == StoredEntry.Kind.RUNG || rank == UNRANKED;
  }

  public boolean isSubmission() {
    return entry.kind() == StoredEntry.Kind.SUBMISSION;
  }
}
