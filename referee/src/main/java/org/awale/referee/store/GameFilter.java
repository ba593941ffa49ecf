package org.awale.referee.store;

import org.jspecify.annotations.Nullable;

/**
 * Chooses among the games that count.
 *
 * @param entry the id of an entry that must have played, or null for any
 * @param opponent the same, for a second entry
 * @param mark leaves out the games stored after it, as in {@link TournamentReader#forEachGameSince}
 */
public record GameFilter(
    @Nullable String entry, @Nullable String opponent, boolean forfeitsOnly, long mark) {
  public static final GameFilter ALL = upTo(Long.MAX_VALUE);

  public GameFilter(@Nullable String entry, @Nullable String opponent, boolean forfeitsOnly) {
    this(entry, opponent, forfeitsOnly, Long.MAX_VALUE);
  }

  public static GameFilter upTo(long mark) {
    return new GameFilter(null, null, false, mark);
  }
}
