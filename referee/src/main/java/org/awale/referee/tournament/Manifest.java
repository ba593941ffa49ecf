package org.awale.referee.tournament;

import java.util.List;
import java.util.Optional;
import org.awale.referee.match.Opening;
import org.awale.referee.rules.Rules;
import org.awale.referee.stats.Sprt;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored of a tournament besides its games. The schedule follows from it alone.
 *
 * @param entrants in the order in which they were first entered
 * @param roundOpenings the opening of each round
 */
public record Manifest(
    String name,
    Conditions conditions,
    List<StoredEntry> entrants,
    List<Opening> roundOpenings,
    @Nullable Sprt sprt,
    Shard shard) {

  public Rules rules() {
    return conditions.rules();
  }

  public int rounds() {
    return roundOpenings.size();
  }

  public List<String> names() {
    return entrants.stream().map(StoredEntry::name).toList();
  }

  public Optional<StoredEntry> entrant(String entryName) {
    return entrants.stream().filter(entrant -> entrant.name().equals(entryName)).findFirst();
  }

  public Manifest withShard(Shard newShard) {
    return new Manifest(name, conditions, entrants, roundOpenings, sprt, newShard);
  }
}
