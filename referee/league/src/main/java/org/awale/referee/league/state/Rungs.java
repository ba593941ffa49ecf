package org.awale.referee.league.state;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.settings.EntryConfig;

/** Holds a league's file against what is stored, as it starts. */
public final class Rungs {
  private Rungs() {}

  /** Refuses conditions under which the stored ratings would mean something else. */
  public static void requireSameConditions(LeagueState state) {
    Map<String, String> conditions = new TreeMap<>(state.config.games().conditions().byKey());
    conditions.keySet().retainAll(List.of("rules", "playOut", "maxPlies"));
    conditions.put("timeControl", state.config.timeControl().toString());
    boolean studentsHavePlayed =
        IntStream.range(0, state.facts.players())
            .anyMatch(
                player ->
                    !state.facts.isRung(state.facts.version(player))
                        && state.facts.totals(player).games() > 0);
    conditions.forEach(
        (key, now) -> {
          String before = state.reader.setting(key).orElse(now);
          if (!before.equals(now) && (studentsHavePlayed || !key.equals("timeControl"))) {
            throw new InputException(
                '"'
                    + key
                    + "\" was "
                    + before
                    + " and is now "
                    + now
                    + ", and the stored ratings would no longer hold. Change it back, or start a new league with another --out.");
          }
        });
    conditions.forEach(state.writer::putSetting);
  }

  /** Stores the file's rungs. One that has changed is a new version, and is rated anew. */
  public static void enter(LeagueState state) {
    List<EntryConfig> wanted = state.config.games().entries();
    for (EntryConfig rung : wanted) {
      Version described = rung.describe(false).current();
      Map<String, String> aspects = new TreeMap<>(described.fingerprint());
      if (described.hasPinnedLevel()) {
        aspects.remove(Version.RELEASE);
      }
      String fingerprint = Hashes.ofText(aspects.toString());
      LeagueEntry entry =
          state.facts.find(rung.name()).orElse(LeagueEntry.of(rung.name(), true)).withListed(true);
      List<LeagueVersion> stored = state.facts.versionsOf(entry.id());
      LeagueVersion version =
          stored.stream()
              .filter(known -> known.fingerprint().equals(fingerprint))
              .findFirst()
              .orElse(
                  new LeagueVersion(
                      state.facts.players(),
                      entry.id(),
                      stored.size() + 1,
                      state.clock.millis(),
                      "",
                      fingerprint,
                      LeagueVersion.Status.PASSED,
                      true,
                      null));
      state.save(List.of(entry.choosing(version.number())), List.of(version));
    }
    Set<String> names = wanted.stream().map(EntryConfig::name).collect(Collectors.toSet());
    state.save(
        state.facts.entries().stream()
            .filter(entry -> entry.rung() && !names.contains(entry.id()))
            .map(entry -> entry.withListed(false))
            .toList(),
        List.of());
  }
}
