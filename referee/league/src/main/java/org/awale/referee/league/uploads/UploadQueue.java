package org.awale.referee.league.uploads;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.LeagueVersion.Succession;
import org.awale.referee.league.roster.Links;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.submission.build.Submission;

/** Takes uploads within their limits, and hands them to the checks with a turn for each student. */
public final class UploadQueue {
  /** The folder, within the league's, for uploads that are still arriving. */
  public static final String ARRIVING = "incoming";

  private static final Duration RETRY = Duration.ofSeconds(30);
  private static final int LONGEST_FILE_NAME = 100;

  /** An upload that is safe on the disk, and the report that its checks will give. */
  public record Stored(LeagueVersion version, CompletableFuture<CheckReport> report) {}

  private final LeagueState state;
  private final DiskUse disk;
  private final Map<Integer, CompletableFuture<CheckReport>> awaitedReports =
      new ConcurrentHashMap<>();

  public UploadQueue(LeagueState state, DiskUse disk) {
    this.state = state;
    this.disk = disk;
  }

  /** Refuses an upload that a limit or the disk has no room for. */
  public void requireRoom(String secret, long bytes, long beganMs) {
    LeagueSnapshot league = state.snapshot();
    new UploadLimits(league, Links.holder(league.facts(), secret))
        .requireAllowed(beganMs, state.nowMs());
    if (!disk.hasRoomFor(bytes)) {
      throw noSpace();
    }
  }

  /** Stores one upload at a time, so that no two count on the same room of the disk. */
  public synchronized Stored add(String secret, PackedUpload upload, long beganMs) {
    requireRoom(secret, upload.content().length, beganMs);
    refuseLateCopy(secret, upload, beganMs);
    // The end of a long name has its extension.
    String name =
        upload.fileName().substring(Math.max(0, upload.fileName().length() - LONGEST_FILE_NAME));
    LeagueVersion.Origin origin = new LeagueVersion.Origin(beganMs, Text.printable(name), "");
    return state.call(
        change -> {
          LeagueEntry entry = Links.holder(change.facts(), secret);
          new UploadLimits(change.league(), entry).requireAllowed(beganMs, change.timeMs());
          LeagueVersion version = change.facts().nextVersion(entry.id(), origin);
          change.put(List.of(), List.of(version));
          change.store(writer -> writer.putUpload(version.player(), upload.content()));
          CompletableFuture<CheckReport> report = new CompletableFuture<>();
          awaitedReports.put(version.player(), report);
          return new Stored(version, report);
        });
  }

  /** The same files once more would gain nothing, and cost the penalty. */
  private void refuseLateCopy(String secret, PackedUpload upload, long beganMs) {
    LeagueSnapshot league = state.snapshot();
    LeagueEntry entry = Links.holder(league.facts(), secret);
    Optional<LeagueVersion> onTime =
        league.handInTimes(entry).inAtDeadline().filter(LeagueVersion::kept);
    if (league.config().isLate(entry, beganMs)
        && onTime.isPresent()
        && hashOf(upload).equals(hashOf(state.reader().upload(onTime.get())))) {
      int number = onTime.get().number();
      throw new LeagueRefusal(
          LeagueRefusal.Kind.NOT_NOW,
          "These are the files of your version %d, which was in on time. They were not stored again, as that would make them late. %s"
              .formatted(
                  number,
                  entry.chosen() == number
                      ? "That version still plays."
                      : "Go back to that version on your page."));
    }
  }

  private String hashOf(PackedUpload upload) {
    return Submission.inspect("upload", upload, state.config().assignment()).engine().filesHash();
  }

  /**
   * Returns the upload whose turn it is, which counts as being checked from now on. A student has
   * one checked at a time.
   */
  public Optional<LeagueVersion> startNext() {
    return state.call(
        change -> {
          LeagueSnapshot league = change.league();
          Set<String> busy =
              league.checks().checking().stream()
                  .map(player -> league.facts().version(player).entry())
                  .collect(Collectors.toSet());
          Optional<LeagueVersion> next =
              league.queue().stream()
                  .filter(version -> !busy.contains(version.entry()))
                  .filter(version -> league.checks().isDue(version, change.timeMs()))
                  .findFirst();
          next.ifPresent(version -> change.set(league.checks().begun(version)));
          return next;
        });
  }

  /** Queues each student's latest upload again, if it failed for a cause that has been mended. */
  public void checkAgain(Predicate<Cause> isMended) {
    LeagueFacts facts = state.snapshot().facts();
    List<LeagueVersion> due =
        facts.students().stream()
            .flatMap(entry -> facts.latest(entry).stream())
            .filter(version -> version.kept() && version.status() == LeagueVersion.Status.FAILED)
            .filter(
                version ->
                    state.reader().report(version.player()).findings().stream()
                        .map(Finding::cause)
                        .filter(Objects::nonNull)
                        .distinct()
                        .anyMatch(isMended))
            .map(LeagueVersion::queued)
            .toList();
    if (!due.isEmpty()) {
      state.run(change -> change.put(List.of(), due));
    }
  }

  /** Puts off an upload that the machine could not check, which says nothing of the upload. */
  public void postpone(LeagueVersion version) {
    state.run(
        change ->
            change.set(
                change.league().checks().ended(version, true, change.timeMs() + RETRY.toMillis())));
  }

  /**
   * Stores what the checks found. A version that has passed plays, unless its student has since
   * chosen one, or a later one plays.
   */
  public void finish(int player, boolean passed, CheckReport report) {
    state.run(
        change -> {
          LeagueSnapshot league = change.league();
          LeagueVersion version = league.facts().version(player).checked(passed);
          LeagueEntry entry = league.facts().entry(version.entry());
          boolean takesOver =
              passed
                  && !version.succession().passedOver()
                  && version.upload() > league.facts().chosenUpload(entry);
          List<LeagueVersion> changed =
              new ArrayList<>(new UploadLimits(league, entry).pushedOutBy(version));
          changed.add(takesOver ? version.with(Succession.after(entry.chosen())) : version);
          change.put(List.of(takesOver ? entry.choosing(version.number()) : entry), changed);
          change.store(writer -> writer.putReport(player, report));
          change.set(league.checks().ended(version, false, change.timeMs()));
        });
    Optional.ofNullable(awaitedReports.remove(player))
        .ifPresent(awaited -> awaited.complete(report));
  }

  public static LeagueRefusal noSpace() {
    return new LeagueRefusal(
        LeagueRefusal.Kind.NO_SPACE,
        "The server has no room to store this. That is not your fault, and nothing of yours has changed. Tell your teacher, and try again later.");
  }
}
