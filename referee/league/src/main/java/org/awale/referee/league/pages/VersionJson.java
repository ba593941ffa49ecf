package org.awale.referee.league.pages;

import java.time.Instant;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.stats.AnchoredRatings;
import org.awale.referee.tournament.output.Figures;
import org.jspecify.annotations.Nullable;

/**
 * One upload, as its student and the teacher see it.
 *
 * @param queuePlace from 1 while it waits for its checks, else 0
 * @param elo null until it has played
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
    int games,
    int wins,
    int draws,
    int losses,
    int forfeits,
    @Nullable Double elo,
    @Nullable Double eloMargin,
    boolean settled) {
  /** The caller holds the state's monitor. */
  static VersionJson of(LeagueVersion version, LeagueState state, UploadQueue uploads) {
    LeagueEntry entry = state.facts.entry(version.entry());
    VersionTotals totals = state.facts.totals(version.player());
    AnchoredRatings fit = state.facts.ratings().fit();
    boolean rated = totals.games() > 0;
    return new VersionJson(
        version.number(),
        Instant.ofEpochMilli(version.uploadedMs()).toString(),
        version.fileName(),
        uploads.statusOf(version),
        version.status() == LeagueVersion.Status.QUEUED
            ? uploads.inOrder().indexOf(version) + 1
            : 0,
        state.config.isLate(entry, version.uploadedMs()),
        entry.plays() && entry.chosen() == version.number(),
        version.kept(),
        totals.games(),
        totals.wins(),
        totals.draws(),
        totals.losses(),
        totals.forfeitCount(),
        rated ? (Double) Figures.rounded(fit.elo(version.player()), 1) : null,
        rated ? (Double) Figures.rounded(fit.margin(version.player()), 1) : null,
        rated && state.scheduler.isSettled(version));
  }
}
