package org.awale.referee.league.state;

import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.LeagueVersion.Status;
import org.awale.referee.league.model.LeagueVersion.Succession;
import org.awale.referee.league.store.LeagueReader;

/**
 * Sees to it that no version's games are played under two harnesses. One from an earlier harness
 * gives way to a new version, which has its files and its time of upload.
 */
record Renewals(Change change, LeagueReader reader) {
  void apply() {
    String current = change.league().config().fingerprintOfUploads();
    for (LeagueVersion waiting : change.facts().unchecked()) {
      if (!waiting.isFrom(current) && !change.league().checks().isChecking(waiting)) {
        change.put(List.of(), List.of(waiting.from(current)));
      }
    }
    for (LeagueEntry entry : change.facts().studentsEver()) {
      if (entry.chosen() > 0 && !change.facts().chosen(entry).isFrom(current)) {
        playOn(entry, current);
      }
      // The earlier harness may have been what made it fail.
      change
          .facts()
          .latest(entry)
          .filter(last -> last.status() == Status.FAILED && last.kept() && !last.isFrom(current))
          .ifPresent(failed -> checkAgain(failed, current));
    }
  }

  /** It needs no new checks, so the students' own uploads do not wait behind a whole class. */
  private void playOn(LeagueEntry entry, String current) {
    LeagueVersion old = change.facts().chosen(entry);
    LeagueVersion next =
        successor(old, current)
            .checked(true)
            .with(Succession.after(0).chosenAt(old.succession().choicesMs()));
    CheckReport report = reader.report(old.player());
    replace(old, next);
    change.put(entry.choosing(next.number()));
    List<String> remarks =
        Stream.concat(next.origin().remarks().stream(), Stream.of("It was not checked again."))
            .toList();
    change.store(
        writer -> writer.putReport(next.player(), new CheckReport(remarks, report.findings())));
  }

  /** A student who has gone back to an earlier version keeps that choice. */
  private void checkAgain(LeagueVersion failed, String current) {
    LeagueEntry entry = change.facts().entry(failed.entry());
    boolean wentBack =
        change.facts().versionsOf(entry.id()).stream()
            .filter(version -> version.status() == Status.PASSED)
            .anyMatch(version -> version.upload() > change.facts().chosenUpload(entry));
    LeagueVersion next = successor(failed, current);
    replace(
        failed,
        wentBack || failed.succession().passedOver() ? next.with(Succession.PASSED_OVER) : next);
  }

  private LeagueVersion successor(LeagueVersion old, String current) {
    return change
        .facts()
        .nextVersion(
            old.entry(),
            new LeagueVersion.Origin(
                old.origin().uploadedMs(), old.origin().fileName(), current, old.upload()));
  }

  /** The files move, unless a game that has been handed out may still need them. */
  private void replace(LeagueVersion old, LeagueVersion next) {
    change.store(writer -> writer.copyUpload(old.player(), next.player()));
    boolean isInPlay = change.league().inPlay().players().contains(old.player());
    change.put(List.of(), List.of(next, isInPlay ? old : old.withoutFiles()));
  }
}
