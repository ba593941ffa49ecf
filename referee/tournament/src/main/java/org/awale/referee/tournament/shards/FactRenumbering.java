package org.awale.referee.tournament.shards;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;

/**
 * Turns one folder's facts into another's. The same entry may have another id there, and the same
 * version another number.
 *
 * @param ids the id in the target for each id in the source
 */
public record FactRenumbering(Contest source, Contest target, Map<String, String> ids) {
  String id(String sourceId) {
    return Objects.requireNonNull(ids.get(sourceId), sourceId);
  }

  /** Returns the source's entries under the target's ids. */
  static Manifest withIds(Manifest manifest, Map<String, String> ids) {
    return manifest.withEntries(
        manifest.entries().stream()
            .map(entry -> entry.withId(Objects.requireNonNull(ids.get(entry.id()))))
            .toList());
  }

  /** A version that the target never had becomes {@link Version#UNKNOWN}. */
  public GameRef game(GameRef game) {
    GameKey key = game.key();
    return new GameRef(
        new GameKey(key.round(), id(key.south()), id(key.north())),
        new Attempt(
            version(key.south(), game.attempt().southVersion()),
            version(key.north(), game.attempt().northVersion()),
            game.attempt().replay()));
  }

  public Pairing pairing(Pairing pairing) {
    String first = pairing.first();
    String second = pairing.second();
    return new Pairing(
        pairing.stage(),
        pairing.board(),
        first == null ? null : id(first),
        second == null ? null : id(second),
        pairing.firstRound(),
        pairing.lastRound(),
        pairing.ruling());
  }

  public List<Ruling> rulings() {
    return source.rulings().stream()
        .map(
            ruling ->
                new Ruling(
                    ruling.id(), ruling.time(), decision(ruling.decision()), ruling.reason()))
        .toList();
  }

  private Decision decision(Decision decision) {
    if (decision instanceof Decision.Withdraw withdraw) {
      return new Decision.Withdraw(id(withdraw.entry()));
    }
    if (decision instanceof Decision.Reinstate reinstate) {
      return new Decision.Reinstate(id(reinstate.entry()));
    }
    if (decision instanceof Decision.Rename rename) {
      return new Decision.Rename(id(rename.entry()), rename.from(), rename.to());
    }
    if (decision instanceof Decision.Adjust adjust) {
      return new Decision.Adjust(id(adjust.entry()), adjust.points());
    }
    if (decision instanceof Decision.Replay replay) {
      return new Decision.Replay(replay.games().stream().map(this::game).toList());
    }
    return decision instanceof Decision.Award award
        ? new Decision.Award(game(award.game()), award.winner())
        : decision;
  }

  /**
   * The current versions have been seen to be the same. An earlier one is known by its fingerprint.
   */
  private int version(String sourceId, int number) {
    StoredEntry here = source.entry(sourceId);
    StoredEntry there = target.entry(id(sourceId));
    if (number == here.current().number()) {
      return there.current().number();
    }
    return there.versions().subList(0, there.versions().size() - 1).stream()
        .filter(version -> version.fingerprint().equals(here.version(number).fingerprint()))
        .min(Comparator.comparingInt(version -> Math.abs(version.number() - number)))
        .orElse(Version.UNKNOWN)
        .number();
  }
}
