package org.awale.referee.league.pages;

import java.time.Instant;
import java.util.Locale;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.league.state.CheckTurns;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.tournament.output.Flattened;
import org.jspecify.annotations.Nullable;

/**
 * One upload, as its student and the teacher see it.
 *
 * @param status {@code queued}, {@code checking}, {@code postponed}, {@code passed} or {@code
 *     failed}
 * @param queuePlace from 1 while the upload waits for its checks, else 0
 */
record VersionJson(
    int number,
    String uploadedAt,
    String file,
    String status,
    int queuePlace,
    boolean late,
    boolean playing,
    boolean kept,
    @Flattened Play play) {
  /** How an upload has played. Its rating is null until it has. */
  record Play(
      int games,
      int wins,
      int draws,
      int losses,
      int forfeits,
      @Nullable Double elo,
      @Nullable Double eloMargin,
      boolean settled) {}

  static VersionJson of(LeagueVersion version, LeagueSnapshot league) {
    LeagueEntry entry = league.facts().entry(version.entry());
    VersionTotals totals = league.results().totals(version.player());
    boolean rated = totals.games() > 0;
    return new VersionJson(
        version.number(),
        Instant.ofEpochMilli(version.origin().uploadedMs()).toString(),
        version.origin().fileName(),
        statusOf(version, league.checks()),
        version.status() == LeagueVersion.Status.QUEUED ? league.queue().indexOf(version) + 1 : 0,
        league.isLate(version),
        entry.plays() && entry.chosen() == version.number(),
        version.kept(),
        new Play(
            totals.games(),
            totals.wins(),
            totals.draws(),
            totals.losses(),
            totals.forfeitCount(),
            rated ? (Double) league.ratings().elo(version.player()) : null,
            rated ? (Double) league.ratings().margin(version.player()) : null,
            rated && league.wanted().isSettled(version)));
  }

  private static String statusOf(LeagueVersion version, CheckTurns checks) {
    if (checks.isChecking(version)) {
      return "checking";
    }
    return checks.postponed().contains(version.player())
        ? "postponed"
        : version.status().name().toLowerCase(Locale.ROOT);
  }
}
