package org.awale.referee.tournament.store;

import java.util.Set;
import org.awale.referee.arbiter.game.Termination;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among the games that count.
 *
 * @param entry the id of an entry that must have played, or null for any
 * @param opponent the id of a second such entry, or null for any
 * @param forfeitsOnly whether either side must have forfeited
 * @param lostOnly whether the entry must have lost, after any ruling
 * @param faults unless empty, the entry itself must have forfeited in one of these ways; without an
 *     entry, either side
 * @param mark leaves out the games stored after it, as in {@link TournamentReader#forEachGameSince}
 */
public record GameFilter(
    @Nullable String entry,
    @Nullable String opponent,
    boolean forfeitsOnly,
    boolean lostOnly,
    Set<Termination> faults,
    long mark) {
  public static final GameFilter ALL = upTo(Long.MAX_VALUE);

  public GameFilter(
      @Nullable String entry,
      @Nullable String opponent,
      boolean forfeitsOnly,
      Set<Termination> faults) {
    this(entry, opponent, forfeitsOnly, false, faults, Long.MAX_VALUE);
  }

  public static GameFilter upTo(long mark) {
    return new GameFilter(null, null, false, false, Set.of(), mark);
  }
}
