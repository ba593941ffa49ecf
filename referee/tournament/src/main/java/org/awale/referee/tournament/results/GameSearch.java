package org.awale.referee.tournament.results;

import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.tournament.store.GameFilter;

/**
 * Asks for a page of games. Each entry that is named played in them.
 *
 * @param faults as in {@link GameFilter}
 */
public record GameSearch(
    Optional<String> entry,
    Optional<String> opponent,
    boolean forfeitsOnly,
    boolean lostOnly,
    Set<Termination> faults,
    long offset,
    int limit) {
  /** Takes what gives the id of the entry with a name. */
  public GameFilter filter(UnaryOperator<String> ids) {
    return new GameFilter(
        entry.map(ids).orElse(null),
        opponent.map(ids).orElse(null),
        forfeitsOnly,
        lostOnly,
        faults,
        Long.MAX_VALUE);
  }
}
