package org.awale.referee.league.uploads;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.LeagueVersion.Status;
import org.awale.referee.league.settings.LeagueConfig.Quotas;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.submission.archive.PackedUpload;

/** Takes uploads within their limits, and hands them to the checks with a turn for each student. */
public final class UploadQueue {
  private static final Duration RETRY = Duration.ofSeconds(30);
  private static final int LONGEST_FILE_NAME = 100;

  private final LeagueState state;
  private final DiskUse disk;
  private final NavigableSet<Integer> queued = new TreeSet<>();

  /** For each entry, from when its next upload may be checked. */
  private final Map<String, Long> readyMs = new HashMap<>();

  private final Set<Integer> postponed = new HashSet<>();
  private final Map<Integer, CompletableFuture<String>> answers = new HashMap<>();
  private int checking = -1;

  public UploadQueue(LeagueState state, DiskUse disk) {
    this.state = state;
    this.disk = disk;
    IntStream.range(0, state.facts.players())
        .filter(player -> state.facts.version(player).status() == Status.QUEUED)
        .forEach(queued::add);
  }

  /** Says why an entry can change nothing now, if it cannot. */
  public Optional<String> whyClosed(LeagueEntry entry) {
    return whyClosed(entry, state.clock.millis());
  }

  private Optional<String> whyClosed(LeagueEntry entry, long timeMs) {
    if (entry.withdrawn()) {
      return Optional.of("Your teacher has withdrawn this entry.");
    }
    return !state.config.acceptsLate() && state.config.isLate(entry, timeMs)
        ? Optional.of(
            "The deadline has passed. It was "
                + state
                    .config
                    .deadlineOf(entry)
                    .orElseThrow()
                    .toString()
                    .replace('T', ' ')
                    .replace("Z", " UTC")
                + ".")
        : Optional.empty();
  }

  public void requireOpen(LeagueEntry entry, long timeMs) {
    whyClosed(entry, timeMs)
        .ifPresent(
            why -> {
              throw new LeagueRefusal(Kind.CLOSED, why);
            });
  }

  public void requireRoom(String id, long bytes, long beganMs) {
    synchronized (state) {
      requireOpen(state.facts.entry(id), beganMs);
      List<LeagueVersion> own = state.facts.versionsOf(id);
      int hourly = state.config.quotas().uploadsPerHour();
      if (own.size() >= Quotas.MOST_UPLOADS) {
        throw overQuota(
            "You have used all " + Text.count(Quotas.MOST_UPLOADS, "upload") + " of this league.");
      }
      long waitMs =
          own.size() < hourly
              ? 0
              : own.get(own.size() - hourly).uploadedMs()
                  + Duration.ofHours(1).toMillis()
                  - state.clock.millis();
      if (waitMs > 0) {
        throw overQuota(
            "The limit is "
                + Text.count(hourly, "upload")
                + " an hour. Try again in "
                + Text.count(Duration.ofMillis(waitMs).toMinutes() + 1, "minute")
                + ".");
      }
      if (own.stream().filter(version -> version.status() == Status.QUEUED).count()
          >= Quotas.MOST_WAITING) {
        throw overQuota(
            Quotas.MOST_WAITING
                + " of your uploads still wait for their checks. Try again when one has its answer.");
      }
      if (!disk.hasRoomFor(bytes)) {
        throw noSpace();
      }
    }
  }

  /** Returns when the upload is safe on the disk. */
  public LeagueVersion add(String id, PackedUpload upload, long beganMs) {
    synchronized (state) {
      requireRoom(id, upload.content().length, beganMs);
      // The end of a long name has its extension.
      String name =
          Text.printable(
              upload
                  .fileName()
                  .substring(Math.max(0, upload.fileName().length() - LONGEST_FILE_NAME)));
      LeagueVersion version =
          new LeagueVersion(
              state.facts.players(),
              id,
              state.facts.versionsOf(id).size() + 1,
              beganMs,
              name,
              "",
              Status.QUEUED,
              true,
              null);
      state.save(
          List.of(),
          List.of(version),
          () -> state.writer.putUpload(version.player(), upload.content()));
      queued.add(version.player());
      return version;
    }
  }

  /** Returns the report that a version's checks will give. */
  public CompletableFuture<String> answerFor(LeagueVersion version) {
    synchronized (state) {
      return queued.contains(version.player())
          ? answers.computeIfAbsent(version.player(), player -> new CompletableFuture<>()).copy()
          : CompletableFuture.completedFuture(state.reader.report(version.player()));
    }
  }

  /**
   * Returns the uploads in the order of their checks. One whose student has just had a turn goes to
   * the back.
   */
  public List<LeagueVersion> inOrder() {
    synchronized (state) {
      return queued.stream()
          .map(state.facts::version)
          .sorted(
              Comparator.comparingLong(
                  version -> version.player() == checking ? 0 : readyMs(version)))
          .toList();
    }
  }

  public Optional<LeagueVersion> startNext() {
    synchronized (state) {
      Optional<LeagueVersion> next =
          inOrder().stream()
              .filter(
                  version ->
                      !postponed.contains(version.player())
                          || readyMs(version) <= state.clock.millis())
              .findFirst();
      checking = next.map(LeagueVersion::player).orElse(-1);
      return next;
    }
  }

  /** The machine could not check it, which says nothing of the upload. */
  void postpone(LeagueVersion version) {
    synchronized (state) {
      checking = -1;
      postponed.add(version.player());
      readyMs.put(version.entry(), state.clock.millis() + RETRY.toMillis());
    }
  }

  /**
   * Stores what the checks found. A version that has passed plays, unless its student has since
   * chosen one, or a later one plays.
   */
  public void finish(int player, boolean passed, String report) {
    synchronized (state) {
      LeagueVersion version = state.facts.version(player).checked(passed);
      LeagueEntry entry = state.facts.entry(version.entry());
      boolean takesOver = passed && !version.passedOver() && version.number() > entry.chosen();
      List<LeagueVersion> changed = new ArrayList<>(noLongerKept(entry, version));
      changed.add(takesOver ? version.replacing(entry.chosen()) : version);
      state.save(
          List.of(takesOver ? entry.choosing(version.number()) : entry),
          changed,
          () -> state.writer.putReport(player, report));
      checking = -1;
      queued.remove(version.player());
      postponed.remove(version.player());
      readyMs.put(entry.id(), state.clock.millis());
      Optional.ofNullable(answers.remove(version.player()))
          .ifPresent(answer -> answer.complete(report));
    }
  }

  /**
   * Returns {@code queued}, {@code checking}, {@code postponed}, {@code passed} or {@code failed}.
   */
  public String statusOf(LeagueVersion version) {
    synchronized (state) {
      if (version.player() == checking) {
        return "checking";
      }
      return postponed.contains(version.player())
          ? "postponed"
          : version.status().name().toLowerCase(Locale.ROOT);
    }
  }

  public static LeagueRefusal noSpace() {
    return new LeagueRefusal(
        Kind.NO_SPACE,
        "The server has no room to store this. That is not your fault, and nothing of yours has changed. Tell your teacher, and try again later.");
  }

  /**
   * A version that has been checked pushes out older ones: good ones past their number, and those
   * that failed. It spares the one that played until now, any in a game, and the last of each
   * outcome that was on time.
   */
  private List<LeagueVersion> noLongerKept(LeagueEntry entry, LeagueVersion checked) {
    List<LeagueVersion> good = keptWith(Status.PASSED, entry);
    List<LeagueVersion> failed = keptWith(Status.FAILED, entry);
    Set<Integer> spared = new HashSet<>(List.of(entry.chosen(), lastOnTime(entry, good)));
    if (state.config.isLate(entry, checked.uploadedMs())) {
      spared.add(lastOnTime(entry, failed));
    }
    int surplus = checked.canPlay() ? good.size() + 1 - Quotas.VERSIONS_KEPT : 0;
    Set<Integer> inPlay = state.scheduler.playersInPlay();
    return Stream.concat(
            good.stream().limit(Math.max(0, surplus)),
            failed.stream().filter(version -> version.number() < checked.number()))
        .filter(version -> !spared.contains(version.number()) && !inPlay.contains(version.player()))
        .map(LeagueVersion::withoutFiles)
        .toList();
  }

  private List<LeagueVersion> keptWith(Status status, LeagueEntry entry) {
    return state.facts.versionsOf(entry.id()).stream()
        .filter(version -> version.kept() && version.status() == status)
        .toList();
  }

  private int lastOnTime(LeagueEntry entry, List<LeagueVersion> versions) {
    return versions.stream()
        .filter(version -> !state.config.isLate(entry, version.uploadedMs()))
        .mapToInt(LeagueVersion::number)
        .max()
        .orElse(0);
  }

  private long readyMs(LeagueVersion version) {
    return Math.max(version.uploadedMs(), readyMs.getOrDefault(version.entry(), 0L));
  }

  private static LeagueRefusal overQuota(String message) {
    return new LeagueRefusal(Kind.OVER_QUOTA, message);
  }
}
