package org.awale.referee.tournament.league;

import org.jspecify.annotations.Nullable;

/**
 * One upload, or one form of a rung. The names are part of the database's schema.
 *
 * @param player numbers all versions of the league from 0, for the ratings
 * @param number counts its entry's versions from 1
 * @param fingerprint tells a rung that has changed; "" for an upload
 * @param kept whether its files are still stored
 * @param anchor a rung's rating, once that is fixed for good
 */
public record LeagueVersion(
    int player,
    String entry,
    int number,
    long uploadedMs,
    String fileName,
    String fingerprint,
    Status status,
    boolean kept,
    @Nullable Double anchor) {
  /** What its checks found. */
  public enum Status {
    QUEUED,
    PASSED,
    FAILED
  }

  public boolean canPlay() {
    return status == Status.PASSED && kept;
  }

  public LeagueVersion checked(boolean passed) {
    return new LeagueVersion(
        player,
        entry,
        number,
        uploadedMs,
        fileName,
        fingerprint,
        passed ? Status.PASSED : Status.FAILED,
        kept,
        anchor);
  }

  public LeagueVersion withoutFiles() {
    return new LeagueVersion(
        player, entry, number, uploadedMs, fileName, fingerprint, status, false, anchor);
  }

  public LeagueVersion anchoredAt(double elo) {
    return new LeagueVersion(
        player, entry, number, uploadedMs, fileName, fingerprint, status, kept, elo);
  }
}
