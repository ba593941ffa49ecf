package org.awale.referee.league.pages;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.tournament.output.Json;
import org.jspecify.annotations.Nullable;

/** The rating of each version that has played, for the chart of the term. */
record HistoryJson(
    int formatVersion, @Nullable String deadline, List<RungJson> rungs, List<EntryJson> entries) {
  /** A rung, as a milestone. Its rating is fixed once the rungs have played each other. */
  record RungJson(String name, double elo, boolean fixed) {}

  record EntryJson(String name, List<RatedVersionJson> versions) {}

  record RatedVersionJson(int number, String uploadedAt, int games, double elo, double eloMargin) {}

  static HistoryJson of(LeagueSnapshot league) {
    return new HistoryJson(
        Json.FORMAT_VERSION,
        league.classDeadline().map(Instant::toString).orElse(null),
        rungsOf(league),
        league.facts().students().stream()
            .filter(LeagueEntry::plays)
            .map(entry -> new EntryJson(entry.alias(), ratedVersions(league, entry)))
            // The roster's order would give the names away.
            .sorted(Comparator.comparing(EntryJson::name))
            .toList());
  }

  /** Returns the rungs that have played, the weakest first. */
  static List<RungJson> rungsOf(LeagueSnapshot league) {
    return league.facts().playing().stream()
        .filter(version -> league.facts().isRung(version) && league.results().hasPlayed(version))
        .map(
            rung ->
                new RungJson(
                    rung.entry(), league.ratings().elo(rung.player()), rung.anchor() != null))
        .sorted(Comparator.comparingDouble(RungJson::elo))
        .toList();
  }

  private static List<RatedVersionJson> ratedVersions(LeagueSnapshot league, LeagueEntry entry) {
    return league.facts().versionsOf(entry.id()).stream()
        .filter(league.results()::hasPlayed)
        .map(
            version ->
                new RatedVersionJson(
                    version.number(),
                    Instant.ofEpochMilli(version.origin().uploadedMs())
                        .truncatedTo(ChronoUnit.SECONDS)
                        .toString(),
                    league.results().totals(version.player()).games(),
                    league.ratings().elo(version.player()),
                    league.ratings().margin(version.player())))
        .toList();
  }
}
