package org.awale.referee.tournament.shards;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.model.Version;

/**
 * Holds one shard's tournament against another's. "Here" is the first, "there" the second.
 *
 * @param whole has the entries and rulings of all shards, under the ids that both manifests use
 */
record ManifestDiff(Manifest here, Manifest there, Contest whole) {
  /** Names the first thing that keeps their games from being those of one tournament. */
  Optional<String> difference() {
    return setting("name", Text.quoted(here.name()), Text.quoted(there.name()))
        .or(
            () ->
                here.conditions().difference(there.conditions(), "\"%s\" is %s here and %s there"))
        .or(
            () ->
                Objects.equals(here.sprt(), there.sprt())
                    ? Optional.empty()
                    : Optional.of("\"sprt\" differs"))
        .or(
            () ->
                here.sprt() == null || here.ids().equals(there.ids())
                    ? Optional.empty()
                    : Optional.of("the SPRT tests another entry"))
        .or(() -> setting("rounds", here.rounds(), there.rounds()))
        .or(this::opening)
        .or(() -> missingEntry(here, there, "here but not there"))
        .or(() -> missingEntry(there, here, "there but not here"))
        .or(this::candidates)
        .or(this::version)
        .or(this::release);
  }

  private Optional<String> release() {
    return here.entries().stream()
        .filter(
            entry ->
                entry.current().isOfAnotherRelease(counterpart(entry))
                    || entry.current().differs(counterpart(entry), Version.MOVE_LIMIT))
        .map(entry -> Text.quoted(whole.name(entry.id())) + " is another release's built-in engine")
        .findFirst();
  }

  Optional<String> opening() {
    return IntStream.rangeClosed(1, Math.min(here.rounds(), there.rounds()))
        .filter(round -> !here.opening(round).equals(there.opening(round)))
        .mapToObj(round -> "round " + round + " has another opening")
        .findFirst();
  }

  private Optional<String> candidates() {
    return here.entries().stream()
            .anyMatch(entry -> entry.candidate() != whole.entry(entry.id()).candidate())
        ? Optional.of("the gauntlet has another first entry, or other candidates")
        : Optional.empty();
  }

  /** Either shard may have started after the engine wrote a file that its command names. */
  private Optional<String> version() {
    return here.entries().stream()
        .filter(entry -> counterpart(entry).differenceFrom(entry.current()).isPresent())
        .flatMap(
            entry ->
                entry.current().differenceFrom(counterpart(entry)).stream()
                    .map(
                        aspect ->
                            "the entry "
                                + Text.quoted(whole.name(entry.id()))
                                + " is another version ("
                                + aspect
                                + ")"))
        .findFirst();
  }

  private Version counterpart(StoredEntry entry) {
    return whole.entry(entry.id()).current();
  }

  /** A shard that began after a withdrawal need not have that entry. */
  private Optional<String> missingEntry(Manifest one, Manifest other, String where) {
    Set<String> others = Set.copyOf(other.ids());
    return one.ids().stream()
        .filter(id -> !others.contains(id) && !whole.isWithdrawn(id))
        .map(id -> Text.quoted(whole.name(id)) + " is entered " + where)
        .findFirst();
  }

  private static Optional<String> setting(String key, Object own, Object other) {
    return own.equals(other)
        ? Optional.empty()
        : Optional.of('"' + key + "\" is " + own + " here and " + other + " there");
  }
}
