package org.awale.referee.league.state;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.tournament.model.RuleKeys;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.TournamentConfig;

/** Holds a league's file against what is stored, as the league starts. */
final class Rungs {
  private static final String WAS_AND_IS = "\"%s\" was %s and is now %s";
  private static final String NONE = "none";

  private Rungs() {}

  /** Refuses conditions under which the stored ratings would mean something else. */
  static void requireSameConditions(Change change, LeagueReader stored) {
    LeagueSnapshot league = change.league();
    TournamentConfig games = league.config().games();
    Rules rules = games.conditions().rules();
    Map<String, String> ofRules = RuleKeys.of(rules);
    Rules storedRules = RuleKeys.read(key -> stored.setting(key).orElseGet(() -> ofRules.get(key)));
    RuleKeys.difference(storedRules, rules, WAS_AND_IS).ifPresent(Rungs::refuse);
    change.store(writer -> ofRules.forEach(writer::putSetting));

    // Unlike the rules, these may change until a student has played.
    Map<String, String> conditions = new TreeMap<>();
    conditions.put("timeControl", league.config().timeControl().toString());
    Adjudication adjudication = games.conditions().adjudication();
    conditions.put("adjudication", adjudication.isOn() ? adjudication.toString() : NONE);
    Map<String, String> options = new TreeMap<>(games.settings().get(Keys.OPTIONS));
    conditions.put("options", options.isEmpty() ? NONE : options.toString());
    boolean studentsHavePlayed =
        league.facts().versions().stream()
            .anyMatch(
                version -> !league.facts().isRung(version) && league.results().hasPlayed(version));
    conditions.forEach(
        (key, now) -> {
          String before = stored.setting(key).orElse(now);
          if (!before.equals(now) && studentsHavePlayed) {
            refuse(WAS_AND_IS.formatted(key, before, now));
          }
        });
    change.store(writer -> conditions.forEach(writer::putSetting));
  }

  private static void refuse(String difference) {
    throw new InputException(
        difference
            + ", and the stored ratings would no longer hold. Change it back, or start a new league with another --out.");
  }

  /** Stores the file's rungs. One that has changed is a new version, and is rated anew. */
  static void enter(Change change, Map<String, String> fingerprints) {
    fingerprints.forEach(
        (name, fingerprint) -> {
          LeagueFacts facts = change.facts();
          LeagueVersion.Origin origin = new LeagueVersion.Origin(change.timeMs(), "", fingerprint);
          LeagueVersion version =
              facts.versionsOf(name).stream()
                  .filter(known -> known.origin().fingerprint().equals(fingerprint))
                  .findFirst()
                  .orElse(facts.nextVersion(name, origin).checked(true));
          change.put(
              List.of(LeagueEntry.of(name, true).choosing(version.number())), List.of(version));
        });
    for (LeagueEntry entry : change.facts().entries()) {
      if (entry.rung() && !fingerprints.containsKey(entry.id())) {
        change.put(
            entry.with(
                new LeagueEntry.Enrolment(entry.name(), entry.alias(), "", List.of(), false)));
      }
    }
  }

  /** Returns the fingerprint of each rung in the file, by its name. It reads their programs. */
  static Map<String, String> fingerprints(LeagueConfig config) {
    Map<String, String> fingerprints = new LinkedHashMap<>();
    for (EntryConfig rung : config.games().entries()) {
      Version described = rung.describe(false).current().under(config.games().conditions().rules());
      Map<String, String> aspects = new TreeMap<>(described.fingerprint());
      if (described.hasPinnedLevel()) {
        aspects.remove(Version.RELEASE);
      }
      fingerprints.put(rung.name(), Hashes.ofText(aspects.toString()));
    }
    return fingerprints;
  }
}
