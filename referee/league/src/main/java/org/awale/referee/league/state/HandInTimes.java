package org.awale.referee.league.state;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.settings.LeagueConfig;

/**
 * When an entry's versions count as handed in. That is worked out from the deadline as it is now,
 * since an extension can be given or undone after a student's choice.
 */
public record HandInTimes(LeagueConfig config, LeagueFacts facts, LeagueEntry entry) {
  private static final long NEVER = -1;

  /**
   * Returns its upload or its last choice. Going back to what was in at the deadline is on time.
   */
  public long msOf(LeagueVersion version) {
    long lastMs = version.handInsMs().max().orElseThrow();
    long onTimeMs = lastOnTimeMs(version);
    boolean wentBack = onTimeMs != NEVER && onTimeMs != lastMs && wasInAtDeadline(version);
    return wentBack ? onTimeMs : lastMs;
  }

  public boolean isLate(LeagueVersion version) {
    return config.isLate(entry, msOf(version));
  }

  public long secondsLate(LeagueVersion version) {
    return config.secondsLate(entry, msOf(version));
  }

  /** Returns the numbers of the versions that it would be late work to go back to at some time. */
  public List<Integer> lateToChoose(long timeMs) {
    if (!config.isLate(entry, timeMs)) {
      return List.of();
    }
    int onTime = inAtDeadline().map(LeagueVersion::number).orElse(0);
    return facts.versionsOf(entry.id()).stream()
        .map(LeagueVersion::number)
        .filter(number -> number != onTime)
        .toList();
  }

  /**
   * Returns the version, among those that have passed, that was handed in last before the deadline.
   */
  public Optional<LeagueVersion> inAtDeadline() {
    return facts.versionsOf(entry.id()).stream()
        .filter(version -> version.status() == LeagueVersion.Status.PASSED)
        .filter(version -> lastOnTimeMs(version) != NEVER)
        .max(Comparator.comparingLong(this::lastOnTimeMs).thenComparingInt(LeagueVersion::number));
  }

  private boolean wasInAtDeadline(LeagueVersion version) {
    return inAtDeadline().filter(found -> found.number() == version.number()).isPresent();
  }

  private long lastOnTimeMs(LeagueVersion version) {
    return version.handInsMs().filter(ms -> !config.isLate(entry, ms)).max().orElse(NEVER);
  }
}
