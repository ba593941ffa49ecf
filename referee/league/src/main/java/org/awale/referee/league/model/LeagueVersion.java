package org.awale.referee.league.model;

import org.jspecify.annotations.Nullable;

/**
 * One upload, or one form of a rung. The names are part of the database's schema.
 *
 * @param player numbers all versions of the league from 0, for the ratings
 * @param number counts its entry's versions from 1
 * @param fingerprint tells a rung that has changed; "" for an upload
 * @param kept whether its files are still stored
 * @param anchor a rung's rating, once that is fixed for good
 * @param replaced the number of the version that played until this one last took over, if known
 * @param passedOver whether its student chose a version while this one waited for its checks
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
    @Nullable Double anchor,
    @Nullable Integer replaced,
    boolean passedOver) {
  /** What its checks found. */
  public enum Status {
    QUEUED,
    PASSED,
    FAILED
  }

  /** Makes one that has not played yet. */
  public LeagueVersion(
      int player,
      String entry,
      int number,
      long uploadedMs,
      String fileName,
      String fingerprint,
      Status status,
      boolean kept,
      @Nullable Double anchor) {
    this(
        player,
        entry,
        number,
        uploadedMs,
        fileName,
        fingerprint,
        status,
        kept,
        anchor,
        null,
        false);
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
        anchor,
        replaced,
        passedOver);
  }

  public LeagueVersion withoutFiles() {
    return new LeagueVersion(
        player,
        entry,
        number,
        uploadedMs,
        fileName,
        fingerprint,
        status,
        false,
        anchor,
        replaced,
        passedOver);
  }

  public LeagueVersion anchoredAt(double elo) {
    return new LeagueVersion(
        player,
        entry,
        number,
        uploadedMs,
        fileName,
        fingerprint,
        status,
        kept,
        elo,
        replaced,
        passedOver);
  }

  /** Takes the number of the version that has played until now, or 0. */
  public LeagueVersion replacing(int playing) {
    return new LeagueVersion(
        player,
        entry,
        number,
        uploadedMs,
        fileName,
        fingerprint,
        status,
        kept,
        anchor,
        playing,
        passedOver);
  }

  public LeagueVersion asPassedOver() {
    return new LeagueVersion(
        player,
        entry,
        number,
        uploadedMs,
        fileName,
        fingerprint,
        status,
        kept,
        anchor,
        replaced,
        true);
  }
}
