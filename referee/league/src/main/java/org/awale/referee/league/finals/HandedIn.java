package org.awale.referee.league.finals;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.settings.Deadlines;
import org.awale.referee.classroom.sites.ClassDownload;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Student;
import org.awale.referee.league.roster.RosterFollower;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.state.HandInTimes;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;

/**
 * What the students hand in to the final, as the league stood at one instant.
 *
 * @param folder the league's
 * @param remarks a sentence on each kind of case that the teacher should know of
 */
record HandedIn(
    LeagueConfig config,
    Path folder,
    FinalField field,
    ClassDownload download,
    List<String> remarks,
    Optional<Instant> lastDeadline) {
  private static final int LONGEST_REASON = 600;

  /** Refuses while the league cannot say what is handed in. */
  static HandedIn read(LeagueConfig config, Path folder, Path finalFile) {
    try (LeagueReader reader = LeagueReader.open(folder)) {
      requireNoneArriving(folder);
      return reader.atOneInstant(
          () ->
              new Reading(
                      config,
                      folder,
                      reader,
                      RosterFollower.catchUp(reader.facts(), config.roster()))
                  .all(finalFile));
    }
  }

  /** Says who plays, and warns of what the teacher may not expect. */
  void describe(Specification settings, Instant now, Notices notices) {
    notices.say(
        Text.count(field.entries().stream().filter(FinalField.Entered::plays).count(), "engine")
            + " will play.");
    remarks.forEach(notices::say);
    if (lastDeadline
        .filter(last -> now.isBefore(last.plus(LeagueConfig.Quotas.TIME_TO_SEND)))
        .isPresent()) {
      notices.warn(
          "uploads can still arrive, until five minutes after the last deadline. Play the final again to take those in.");
    }
    Stream.of(Keys.OPENINGS, Keys.SEED)
        .filter(settings::has)
        .forEach(
            key ->
                notices.say(
                    "The final has \"%s\", so students can know its openings. Without that key, they are drawn from a secret."
                        .formatted(key.name())));
  }

  /** An arriving file that a killed league has left is older than any upload can be. */
  static boolean isAnyArriving(Path folder) {
    long oldestMs = System.currentTimeMillis() - LeagueConfig.Quotas.TIME_TO_SEND.toMillis();
    File[] arriving =
        folder
            .resolve(UploadQueue.ARRIVING)
            .toFile()
            .listFiles(file -> file.lastModified() > oldestMs);
    return arriving != null && arriving.length > 0;
  }

  private static void requireNoneArriving(Path folder) {
    if (isAnyArriving(folder)) {
      throw new InputException(
          "an upload is still arriving, and the final would miss it. Try again in five minutes.");
    }
  }

  private record Reading(LeagueConfig config, Path folder, LeagueReader reader, LeagueFacts facts) {
    HandedIn all(Path finalFile) {
      FinalField field = FinalField.of(config, facts, finalFile);
      String unchecked =
          names(
              field,
              entered ->
                  facts.unchecked().stream()
                      .anyMatch(version -> version.entry().equals(entered.id())));
      if (!unchecked.isEmpty()) {
        throw new InputException(
            "uploads of "
                + unchecked
                + " still wait for their checks. Let the league run until its queue is empty.");
      }
      if (field.entries().stream().noneMatch(FinalField.Entered::plays)) {
        throw new InputException(
            "no student has handed in an engine, so there is nobody for a final.");
      }
      ClassDownload download =
          ClassDownload.ofEnrolled(
              field.entries().stream()
                  .filter(entered -> entered.version() > 0)
                  .map(this::handIn)
                  .toList(),
              field.entries().stream()
                  .filter(entered -> entered.version() == 0 && !entered.withdrawn())
                  .flatMap(entered -> entered.students().stream())
                  .map(Student::person)
                  .toList(),
              Roster.read(config.roster()).site());
      Optional<Instant> lastDeadline =
          facts.students().stream()
              .flatMap(entry -> config.deadlineOf(entry).stream())
              .map(Deadlines::lastMoment)
              .max(Comparator.naturalOrder());
      return new HandedIn(config, folder, field, download, remarks(field), lastDeadline);
    }

    private ClassDownload.HandIn handIn(FinalField.Entered entered) {
      LeagueEntry entry = facts.entry(entered.id());
      LeagueVersion version = facts.version(entry.id(), entered.version());
      long handedInMs = new HandInTimes(config, facts, entry).msOf(version);
      Author author =
          Author.enrolled(entry.id(), entry.name(), entry.members(), entry.alias())
              .submittedAt(Instant.ofEpochMilli(handedInMs))
              .lateBy(entered.secondsLate());
      return new ClassDownload.HandIn(
          author,
          new StoredUpload(folder, version, reader.upload(version)),
          List.of(),
          note(entered, version));
    }

    private String note(FinalField.Entered entered, LeagueVersion version) {
      String note = "Version " + version.number() + " played.";
      if (entered.secondsLate() > 0 && !version.succession().choicesMs().isEmpty()) {
        note += " It was chosen after the deadline.";
      }
      if (entered.failedSince() > 0) {
        CheckReport report =
            reader.report(facts.version(entered.id(), entered.failedSince()).player());
        note +=
            " The latest upload, version %d, failed the league's checks: %s"
                .formatted(entered.failedSince(), reason(report));
      }
      return note;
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

    private List<String> remarks(FinalField field) {
      Map<String, Predicate<FinalField.Entered>> cases = new LinkedHashMap<>();
      cases.put("Withdrawn", FinalField.Entered::withdrawn);
      cases.put(
          "Handed in with an upload that failed its checks",
          it -> it.plays() && !facts.version(it.id(), it.version()).canPlay());
      cases.put(
          "An earlier version plays, since the latest upload failed its checks",
          it -> it.failedSince() > 0);
      cases.put(
          "Their upload failed its checks, and an earlier release deleted it",
          it -> it.version() == 0 && !it.withdrawn() && !facts.versionsOf(it.id()).isEmpty());
      cases.put("Nothing uploaded", it -> !it.withdrawn() && facts.versionsOf(it.id()).isEmpty());
      cases.put("Late", it -> it.plays() && it.secondsLate() > 0);
      return cases.entrySet().stream()
          .filter(each -> field.entries().stream().anyMatch(each.getValue()))
          .map(each -> each.getKey() + ": " + names(field, each.getValue()) + ".")
          .toList();
    }

    private static String names(FinalField field, Predicate<FinalField.Entered> which) {
      return field.entries().stream()
          .filter(which)
          .map(FinalField.Entered::name)
          .collect(Collectors.joining(", "));
    }
  }
}
