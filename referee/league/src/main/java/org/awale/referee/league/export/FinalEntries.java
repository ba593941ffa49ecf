package org.awale.referee.league.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.ClassList;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.submission.detect.Assignment;
import org.awale.referee.tournament.output.CsvTable;

/**
 * Writes the submissions and the roster of a league's final. The roster gives each student's
 * folder, so a run matches nobody by name.
 */
final class FinalEntries {
  static final String FAILED = "failed";

  /** What no system minds in a file's name, and no reader takes for clutter. */
  private static final Pattern PLAIN =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} .,'@+_&-]{0,60}(?<![ .])");

  private final Path folder;
  private final Assignment assignment;
  private final Map<String, Long> namesakes;
  private final CsvTable roster = new CsvTable();

  FinalEntries(Path folder, List<LeagueEntry> students, Assignment assignment) throws IOException {
    this.assignment = assignment;
    this.folder = folder;
    this.namesakes =
        students.stream().collect(Collectors.groupingBy(FinalEntries::key, Collectors.counting()));
    Files.createDirectory(folder.resolve("entries"));
    roster.addTexts(
        "name", "student number", "email", "team", "alias", "late", "folder", "note for student");
  }

  void add(LeagueEntry entry, PackedUpload upload, boolean late, String note) throws IOException {
    store("entries", entry, upload);
    addRows(entry, late, note);
  }

  /** Saves an upload that does not play, with what its checks found. */
  void addFailed(LeagueEntry entry, PackedUpload upload, String report) throws IOException {
    Files.writeString(store(FAILED, entry, upload).resolve("checks.txt"), report + "\n");
  }

  void addAbsent(LeagueEntry entry) throws IOException {
    addRows(entry, false, "");
  }

  void finish() throws IOException {
    roster.write(folder.resolve("roster.csv"));
  }

  private Path store(String kind, LeagueEntry entry, PackedUpload upload) throws IOException {
    Path own = Files.createDirectories(folder.resolve(kind)).resolve(folderName(entry));
    Files.write(Files.createDirectory(own).resolve(fileName(upload)), upload.content());
    return own;
  }

  /** A harness may look for a lone file by its own name. */
  private String fileName(PackedUpload upload) {
    boolean isNeeded = assignment.harness().isPresent() && upload.extension().isEmpty();
    return isNeeded && upload.fileName().matches("\\w[\\w ().-]*\\.\\w+")
        ? upload.fileName()
        : "submission" + upload.extension();
  }

  /** A name that is not plain or not unique gets the entry's id. */
  private String folderName(LeagueEntry entry) {
    return PLAIN.matcher(entry.name()).matches() && namesakes.getOrDefault(key(entry), 0L) == 1
        ? entry.name()
        : Text.fileName(entry.name()).replaceFirst("\\..*", "") + "-" + entry.id();
  }

  private void addRows(LeagueEntry entry, boolean late, String note) throws IOException {
    for (Person person : entry.members()) {
      roster.addTexts(
          person.name(),
          person.studentNumber().isEmpty() ? person.siteId() : person.studentNumber(),
          person.email(),
          entry.team(),
          entry.alias(),
          late ? "yes" : "",
          folderName(entry),
          note);
    }
  }

  /** Names that differ only in accents, case, punctuation or order are too easily confused. */
  private static String key(LeagueEntry entry) {
    return ClassList.nameKey(entry.name());
  }
}
