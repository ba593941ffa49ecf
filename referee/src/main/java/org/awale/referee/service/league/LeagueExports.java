package org.awale.referee.service.league;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.config.LeagueConfig;
import org.awale.referee.config.file.LeagueFile;
import org.awale.referee.config.file.TournamentFile;
import org.awale.referee.report.ExportFile;
import org.awale.referee.service.Notices;
import org.awale.referee.store.LeagueReader;
import org.awale.referee.submission.Folders;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import org.awale.referee.text.TextFiles;
import org.awale.referee.tournament.RunFailure;
import org.awale.referee.tournament.league.LeagueEntry;
import org.awale.referee.tournament.league.LeagueFacts;
import org.awale.referee.tournament.league.LeagueVersion;

/** Takes things out of a league's folder, whether or not the league is running. */
public final class LeagueExports {
  private LeagueExports() {}

  /** Copies the league, as of one instant, into a new folder from which it can be started. */
  public static void backUp(Path folder, Path backup) {
    try (LeagueReader reader = LeagueReader.open(folder)) {
      requireNew(backup);
      // Only a whole backup gets the name.
      Path draft = backup.resolveSibling(Folders.nameOf(backup) + ".unfinished");
      Folders.delete(LinkFiles.createPrivately(draft));
      reader.copyTo(LinkFiles.createPrivately(draft));
      new LinkFiles(folder).copyTo(new LinkFiles(draft));
      Files.move(draft, backup);
    } catch (IOException e) {
      throw new RunFailure("cannot write " + backup + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  /**
   * Writes a tournament of each student's chosen version beside the league's file, and returns its
   * file.
   */
  public static Path writeFinal(Path file, Path folder, Instant now, Notices notices) {
    LeagueConfig config = LeagueFile.read(file);
    String name = TournamentFile.stem(file) + "-final";
    Path tournament = file.resolveSibling(name + ".json");
    Path files = file.resolveSibling(name);
    try (LeagueReader reader = LeagueReader.open(folder)) {
      requireNew(tournament);
      requireNew(files);
      List<LeagueEntry> students =
          reader.atOneInstant(() -> writeEntries(config, reader, files, notices));
      if (students.stream()
          .anyMatch(entry -> config.deadlineOf(entry).filter(now::isBefore).isPresent())) {
        notices.warn("not every deadline has passed, so students can still upload.");
      }
      ExportFile.write(
          tournament, LeagueFile.forFinal(file, name + "/entries", name + "/roster.csv"));
      return tournament;
    } catch (UncheckedIOException e) {
      throw new RunFailure(
          "cannot write "
              + files
              + ": "
              + TextFiles.reason(Objects.requireNonNull(e.getCause()))
              + ".",
          e);
    } catch (IOException e) {
      throw new RunFailure("cannot write " + tournament + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  private static List<LeagueEntry> writeEntries(
      LeagueConfig config, LeagueReader reader, Path files, Notices notices) {
    LeagueFacts facts = reader.facts();
    List<LeagueEntry> students = facts.students();
    List<String> unchecked =
        students.stream()
            .filter(
                entry ->
                    facts.versionsOf(entry.id()).stream()
                        .anyMatch(version -> version.status() == LeagueVersion.Status.QUEUED))
            .map(LeagueEntry::name)
            .toList();
    if (!unchecked.isEmpty()) {
      throw new InputException(
          "uploads of "
              + String.join(", ", unchecked)
              + " still wait for their checks. Let the league run until its queue is empty.");
    }
    if (students.stream().noneMatch(LeagueEntry::plays)) {
      throw new InputException(
          "no student has a version that plays, so there is nobody for a final.");
    }
    try {
      FinalEntries written = new FinalEntries(LinkFiles.createPrivately(files), students);
      for (LeagueEntry entry : students) {
        if (entry.plays()) {
          LeagueVersion version = facts.chosen(entry);
          written.add(entry, reader.upload(version), config.isLate(entry, version.uploadedMs()));
        } else {
          written.addAbsent(entry);
        }
      }
      written.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    notices.say(
        Text.count(students.stream().filter(LeagueEntry::plays).count(), "engine") + " will play.");
    list("Withdrawn", students, LeagueEntry::withdrawn, notices);
    list("With no version that has passed", students, entry -> entry.chosen() == 0, notices);
    list(
        "Late",
        students,
        entry -> entry.plays() && config.isLate(entry, facts.chosen(entry).uploadedMs()),
        notices);
    return students;
  }

  private static void list(
      String heading, List<LeagueEntry> students, Predicate<LeagueEntry> which, Notices notices) {
    String names =
        students.stream().filter(which).map(LeagueEntry::name).collect(Collectors.joining(", "));
    if (!names.isEmpty()) {
      notices.say(heading + ": " + names + ".");
    }
  }

  private static void requireNew(Path path) {
    if (Files.exists(path)) {
      throw new InputException(
          path + " is there already, and is left as it is. Move it away first.");
    }
  }
}
