package org.awale.referee.tournament.model;

import java.util.List;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.stats.Sprt;
import org.jspecify.annotations.Nullable;

/**
 * What a tournament file asks for, as it is stored.
 *
 * @param entries in the order in which they were first entered, which is also their seeding
 * @param rounds as the file gives them. A knockout's games take more rounds than that.
 * @param roundOpenings the opening of each round that a game can have
 */
public record Manifest(
    String name,
    Conditions conditions,
    List<StoredEntry> entries,
    int rounds,
    List<Opening> roundOpenings,
    @Nullable Sprt sprt,
    Shard shard) {

  public Rules rules() {
    return conditions.rules();
  }

  public List<String> ids() {
    return entries.stream().map(StoredEntry::id).toList();
  }

  public Opening opening(int round) {
    return roundOpenings.get(round - 1);
  }

  public Manifest withShard(Shard newShard) {
    return new Manifest(name, conditions, entries, rounds, roundOpenings, sprt, newShard);
  }

  public Manifest withEntries(List<StoredEntry> newEntries) {
    return new Manifest(name, conditions, newEntries, rounds, roundOpenings, sprt, shard);
  }

  public Manifest withOpenings(List<Opening> openings) {
    return new Manifest(name, conditions, entries, rounds, openings, sprt, shard);
  }
}
