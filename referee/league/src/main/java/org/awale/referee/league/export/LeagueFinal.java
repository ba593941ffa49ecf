package org.awale.referee.league.export;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.LeagueVersion.Status;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.tournament.output.Notices;

/**
 * Writes what each student hands in, as the league stood at one instant.
 *
 * @param facts the stored ones, with today's roster applied
 */
record LeagueFinal(LeagueConfig config, LeagueReader reader, LeagueFacts facts) {
  private static final int LONGEST_REASON = 600;

  /** Refuses while the league cannot say what is handed in. */
  void requireReady() {
    String unchecked =
        names(
            entry ->
                facts.versionsOf(entry.id()).stream()
                    .anyMatch(version -> version.status() == Status.QUEUED));
    if (!unchecked.isEmpty()) {
      throw new InputException(
          "uploads of "
              + unchecked
              + " still wait for their checks. Let the league run until its queue is empty.");
    }
    if (facts.students().stream().allMatch(entry -> handIn(entry).isEmpty())) {
      throw new InputException(
          "no student has handed in an engine, so there is nobody for a final.");
    }
  }

  void writeTo(Path folder) throws IOException {
    FinalEntries written = new FinalEntries(folder, facts.students(), config.assignment());
    for (LeagueEntry entry : facts.students()) {
      Optional<LeagueVersion> handIn = handIn(entry);
      if (handIn.isPresent()) {
        written.add(entry, reader.upload(handIn.get()), isLate(entry), note(entry));
      } else {
        written.addAbsent(entry);
      }
      Optional<LeagueVersion> failed = failedBeside(entry);
      if (failed.isPresent()) {
        written.addFailed(
            entry, reader.upload(failed.get()), reader.report(failed.get().player()).text());
      }
    }
    written.finish();
  }

  /** Says who plays, and whose case the teacher should know. */
  void describe(Path folder, Instant now, Notices notices) {
    long engines = facts.students().stream().filter(entry -> handIn(entry).isPresent()).count();
    notices.say(Text.count(engines, "engine") + " will play.");
    list("Withdrawn", LeagueEntry::withdrawn, notices);
    list(
        "Handed in with an upload that failed its checks",
        entry -> handIn(entry).filter(version -> !version.canPlay()).isPresent(),
        notices);
    list(
        "An earlier version plays, and the failed latest upload is in "
            + folder.resolve(FinalEntries.FAILED),
        entry -> failedBeside(entry).isPresent(),
        notices);
    list(
        "Their upload failed its checks, and an earlier release deleted it",
        entry -> facts.handIn(entry).isPresent() && handIn(entry).isEmpty(),
        notices);
    list("Nothing uploaded", entry -> facts.latest(entry).isEmpty(), notices);
    list("Late", this::isLate, notices);
    long beganMs = now.minus(LeagueConfig.Quotas.TIME_TO_SEND).toEpochMilli();
    if (config.deadline() != null
        && facts.students().stream().anyMatch(entry -> !config.isLate(entry, beganMs))) {
      notices.warn(
          "uploads can still arrive, until five minutes after the last deadline. This final has none of those.");
    }
  }

  private Optional<LeagueVersion> handIn(LeagueEntry entry) {
    return facts.handIn(entry).filter(LeagueVersion::kept);
  }

  /** Returns the latest upload, if it has failed and an earlier one plays. */
  private Optional<LeagueVersion> failedSince(LeagueEntry entry) {
    return facts.latest(entry).filter(latest -> entry.plays() && latest.status() == Status.FAILED);
  }

  private Optional<LeagueVersion> failedBeside(LeagueEntry entry) {
    return failedSince(entry).filter(LeagueVersion::kept);
  }

  private String note(LeagueEntry entry) {
    return failedSince(entry)
        .map(
            failed ->
                "Version %d played. The latest upload, version %d, failed the league's checks: %s"
                    .formatted(
                        entry.chosen(), failed.number(), reason(reader.report(failed.player()))))
        .orElse("");
  }

  /** Returns a report from its first failure on, as one short line. */
  private static String reason(CheckReport report) {
    List<Finding> fromFailure =
        report.findings().stream()
            .dropWhile(finding -> finding.status() != Finding.Status.FAIL)
            .toList();
    CheckReport told = fromFailure.isEmpty() ? report : new CheckReport(List.of(), fromFailure);
    return Text.shortened(told.text().replaceAll("\\s+", " "), LONGEST_REASON);
  }

  private boolean isLate(LeagueEntry entry) {
    return handIn(entry)
        .filter(version -> config.isLate(entry, version.origin().uploadedMs()))
        .isPresent();
  }

  private void list(String heading, Predicate<LeagueEntry> which, Notices notices) {
    String names = names(which);
    if (!names.isEmpty()) {
      notices.say(heading + ": " + names + ".");
    }
  }

  private String names(Predicate<LeagueEntry> which) {
    return facts.students().stream()
        .filter(which)
        .map(LeagueEntry::name)
        .collect(Collectors.joining(", "));
  }
}
