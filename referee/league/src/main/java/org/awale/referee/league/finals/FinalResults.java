package org.awale.referee.league.finals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.classroom.grading.Grade;
import org.awale.referee.classroom.sheets.Grades;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.rulings.Amendment;
import org.awale.referee.tournament.rulings.Decisions;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.Database;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.text.RulingText;

/**
 * Reads what a league's final has come to. Its grades take a pass over all games, so they are kept.
 */
public final class FinalResults {
  private final FinalFiles files;
  private final Exports exports;
  private String readAt = "";
  private String exportedAt = "";
  private Optional<Played> played = Optional.empty();

  /** A final's grades, and who it was played with. */
  public record Played(Grades grades, FinalField field) {
    public Contest contest() {
      return grades.standings().contest();
    }

    /** Tells whether an entry has, or had, a part in the games. */
    public boolean has(FinalField.Entered entry) {
      return contest().manifest().ids().contains(entry.idInFinal());
    }

    /** Tells whether the league or a ruling in the final has withdrawn an entry. */
    public boolean isWithdrawn(FinalField.Entered entry) {
      return entry.withdrawn() || (entry.version() > 0 && contest().isWithdrawn(entry.idInFinal()));
    }

    public Optional<Grade> gradeOf(FinalField.Entered entry) {
      return grades.grades().stream()
          .filter(grade -> grade.row().id().equals(entry.idInFinal()))
          .findFirst();
    }

    /** Returns the points of its games, or those that are stated for handing in nothing. */
    public Optional<Double> pointsOf(FinalField.Entered entry) {
      boolean isAbsent =
          entry.version() == 0 && !entry.withdrawn() && !grades.absent().people().isEmpty();
      return isAbsent ? Optional.of(grades.absent().points()) : gradeOf(entry).map(Grade::points);
    }

    /** Returns a text that changes whenever a grade or a feedback may have. */
    public String edition() {
      return Hashes.ofText(
          field.entries()
              + " "
              + contest().rulings().size()
              + " "
              + grades.standings().games()
              + " "
              + grades.table());
    }
  }

  public FinalResults(FinalFiles files, Exports exports) {
    this.files = files;
    this.exports = exports;
  }

  public Path folder() {
    return files.results();
  }

  /** Returns nothing if no final has been begun. */
  public synchronized Optional<Played> read() {
    String stamp = stamp();
    if (!stamp.equals(readAt)) {
      played =
          TournamentReader.read(folder(), reader -> reader.attached(FinalField.STORED))
              .flatMap(fields -> fields.stream().findFirst())
              .map(field -> new Played(Grades.of(folder()), field));
      readAt = stamp;
    }
    return played;
  }

  /** Returns a sentence for each reason why the grades are not yet those of the league as it is. */
  public List<String> whyOutdated(Played played, LeagueSnapshot league) {
    List<String> reasons = new ArrayList<>();
    FinalField today = FinalField.of(league.config(), league.facts(), files.file());
    List<String> changed = played.field.changedIn(today);
    if (!changed.isEmpty()) {
      reasons.add("Changed since the final was played: " + String.join(", ", changed) + ".");
    }
    if (!played.field.files().equals(today.files())) {
      reasons.add("The league's file or the final's has been edited since.");
    }
    Standings standings = played.grades.standings();
    if (!standings.isFinal()) {
      reasons.add("Not all games have been played.");
    }
    return reasons;
  }

  /**
   * Stores a ruling, and returns it in words. They have no time, which the log keeps beside them.
   */
  public synchronized String rule(String reason, Function<Decisions, Decision> request) {
    Contest contest = new Amendment(folder(), exports, said -> {}).rule(reason, request).contest();
    exportedAt = stamp();
    Ruling made = contest.rulings().get(contest.rulings().size() - 1);
    return Text.printable(
        "Ruling "
            + contest.rulingNumber(made.id())
            + ": "
            + RulingText.decision(contest, made.decision())
            + RulingText.reason(made.reason()));
  }

  /** Writes the feedback and the other exports anew, since a kill may have left older ones. */
  public synchronized void export() {
    if (!stamp().equals(exportedAt)) {
      try (FolderLock lock =
          FolderLock.take(folder(), "Wait for it to end.", "Correct that, and try again.")) {
        exports.write(lock.folder());
        exportedAt = stamp();
      }
    }
  }

  /** Returns what an entry's students are to read. The exports must be fresh. */
  public String feedbackOf(Played played, FinalField.Entered entry) {
    if (entry.version() > 0) {
      return TextFiles.read(
          Feedback.fileOf(folder(), played.contest().name(entry.idInFinal())), 16);
    }
    if (entry.withdrawn()) {
      return "This entry is withdrawn.\n";
    }
    return played.pointsOf(entry).isPresent()
        ? "Grade: " + played.grades.absent().brief() + "\n"
        : "Nothing was handed in.\n";
  }

  /** A commit changes the database's file or its log. */
  private String stamp() {
    return Stream.of("", "-wal")
        .map(ending -> folder().resolve(Database.FILE_NAME + ending).toFile())
        .map(file -> file.length() == 0 ? "" : file.length() + "@" + file.lastModified())
        .collect(Collectors.joining(" "));
  }
}
