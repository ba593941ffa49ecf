package org.awale.referee.league.uploads;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.LeagueVersion.Status;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.settings.LeagueConfig.Quotas;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueSnapshot;

/** When an entry may upload, and which of its versions keep their files. */
public record UploadLimits(LeagueSnapshot league, LeagueEntry entry) {
  /** Says why the entry can change nothing at some time, if it cannot. */
  public Optional<String> whyClosed(long timeMs) {
    if (entry.withdrawn()) {
      return Optional.of("Your teacher has withdrawn this entry.");
    }
    LeagueConfig config = league.config();
    if (config.service().acceptsLate() || !config.isLate(entry, timeMs)) {
      return Optional.empty();
    }
    String deadline = config.deadlineOf(entry).orElseThrow().toString();
    return Optional.of(
        "The deadline has passed. It was " + deadline.replace('T', ' ').replace("Z", " UTC") + ".");
  }

  public void requireOpen(long timeMs) {
    Optional<String> why = whyClosed(timeMs);
    if (why.isPresent()) {
      throw new LeagueRefusal(Kind.CLOSED, why.get());
    }
  }

  /** Refuses an upload that began too late, or that is past a quota now. */
  void requireAllowed(long beganMs, long nowMs) {
    requireOpen(beganMs);
    List<LeagueVersion> own =
        league.facts().versionsOf(entry.id()).stream()
            .filter(version -> version.origin().repeats() == null)
            .toList();
    int hourly = league.config().service().quotas().uploadsPerHour();
    if (own.size() >= Quotas.MOST_UPLOADS) {
      throw overQuota(
          "You have used all " + Text.count(Quotas.MOST_UPLOADS, "upload") + " of this league.");
    }
    long waitMs =
        own.size() < hourly
            ? 0
            : own.get(own.size() - hourly).origin().uploadedMs()
                + Duration.ofHours(1).toMillis()
                - nowMs;
    if (waitMs > 0) {
      throw overQuota(
          "The limit is %s an hour. Try again in %s."
              .formatted(
                  Text.count(hourly, "upload"),
                  Text.count(Duration.ofMillis(waitMs).toMinutes() + 1, "minute")));
    }
    if (keptWith(Status.QUEUED).size() >= Quotas.MOST_WAITING) {
      throw overQuota(
          Quotas.MOST_WAITING
              + " of your uploads still wait for their checks. Try again when one has its answer.");
    }
  }

  /**
   * A version that has been checked pushes out older ones: good ones past their number, and those
   * that failed. It spares the one that played until now, any in a game, and the last of each
   * outcome that was on time.
   */
  List<LeagueVersion> pushedOutBy(LeagueVersion checked) {
    List<LeagueVersion> good = keptWith(Status.PASSED);
    List<LeagueVersion> failed = keptWith(Status.FAILED);
    Set<Integer> spared =
        new HashSet<>(
            List.of(
                entry.chosen(),
                league.handInTimes(entry).inAtDeadline().map(LeagueVersion::number).orElse(0)));
    if (league.isLate(checked)) {
      spared.add(lastOnTime(failed));
    }
    int surplus = checked.canPlay() ? good.size() + 1 - Quotas.VERSIONS_KEPT : 0;
    Set<Integer> inPlay = league.inPlay().players();
    return Stream.concat(
            good.stream().limit(Math.max(0, surplus)),
            failed.stream().filter(version -> version.upload() < checked.upload()))
        .filter(version -> !spared.contains(version.number()) && !inPlay.contains(version.player()))
        .map(LeagueVersion::withoutFiles)
        .toList();
  }

  private List<LeagueVersion> keptWith(Status status) {
    return league.facts().versionsOf(entry.id()).stream()
        .filter(version -> version.kept() && version.status() == status)
        .toList();
  }

  private int lastOnTime(List<LeagueVersion> versions) {
    return versions.stream()
        .filter(version -> !league.isLate(version))
        .mapToInt(LeagueVersion::number)
        .max()
        .orElse(0);
  }

  private static LeagueRefusal overQuota(String message) {
    return new LeagueRefusal(Kind.OVER_QUOTA, message);
  }
}
