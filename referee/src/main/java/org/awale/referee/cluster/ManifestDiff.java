package org.awale.referee.cluster;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.awale.referee.config.EngineSource;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Format;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.StoredEntry;

/** Holds one shard's tournament against another's. "Here" is the first, "there" the second. */
record ManifestDiff(Manifest here, Manifest there) {
  /** Names the first thing that keeps their games from being those of one tournament. */
  Optional<String> difference() {
    return setting("name", Text.quoted(here.name()), Text.quoted(there.name()))
        .or(this::conditions)
        .or(() -> setting("rounds", here.rounds(), there.rounds()))
        .or(this::opening)
        .or(() -> stranger(here, there, "here but not there"))
        .or(() -> stranger(there, here, "there but not here"))
        .or(this::gauntletRunner)
        .or(this::version);
  }

  /** Returns the built-in entries that two releases of the program played. */
  List<String> ofTwoReleases() {
    return here.entrants().stream()
        .filter(entrant -> !release(entrant).equals(release(counterpart(entrant))))
        .map(StoredEntry::name)
        .toList();
  }

  Optional<String> opening() {
    return IntStream.range(0, Math.min(here.rounds(), there.rounds()))
        .filter(round -> !here.roundOpenings().get(round).equals(there.roundOpenings().get(round)))
        .mapToObj(round -> "round " + (round + 1) + " has another opening")
        .findFirst();
  }

  private Optional<String> conditions() {
    return here.conditions().byKey().entrySet().stream()
        .map(
            own ->
                setting(
                    own.getKey(),
                    own.getValue(),
                    String.valueOf(there.conditions().byKey().get(own.getKey()))))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<String> gauntletRunner() {
    boolean same = here.names().get(0).equals(there.names().get(0));
    return same || here.conditions().format() != Format.GAUNTLET
        ? Optional.empty()
        : Optional.of("the gauntlet has another first entry");
  }

  /** Either shard may have started after the engine wrote a file that its command names. */
  private Optional<String> version() {
    return here.entrants().stream()
        .filter(entrant -> counterpart(entrant).differenceFrom(entrant).isPresent())
        .flatMap(
            entrant ->
                entrant.differenceFrom(counterpart(entrant)).stream()
                    .map(
                        aspect ->
                            "the entry "
                                + Text.quoted(entrant.name())
                                + " is another version ("
                                + aspect
                                + ")"))
        .findFirst();
  }

  private StoredEntry counterpart(StoredEntry entrant) {
    return there.entrant(entrant.name()).orElseThrow();
  }

  private static String release(StoredEntry entrant) {
    return entrant.fingerprint().getOrDefault(EngineSource.RELEASE, "");
  }

  private static Optional<String> stranger(Manifest one, Manifest other, String where) {
    return one.names().stream()
        .filter(name -> other.entrant(name).isEmpty())
        .map(name -> Text.quoted(name) + " is entered " + where)
        .findFirst();
  }

  private static Optional<String> setting(String key, Object own, Object other) {
    return own.equals(other)
        ? Optional.empty()
        : Optional.of('"' + key + "\" is " + own + " here and " + other + " there");
  }
}
