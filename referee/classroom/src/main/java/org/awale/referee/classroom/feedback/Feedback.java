package org.awale.referee.classroom.feedback;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.course.Aliases;
import org.awale.referee.classroom.course.Course;
import org.awale.referee.classroom.course.CourseStore;
import org.awale.referee.classroom.grading.Absentees;
import org.awale.referee.classroom.grading.Grade;
import org.awale.referee.classroom.grading.GradeTally;
import org.awale.referee.classroom.grading.GradesCsv;
import org.awale.referee.tournament.export.Export;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.CsvTable;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.TournamentReader;

/**
 * Writes {@code feedback/NAME.txt} for each submission, to be handed to its author, and the grades
 * that it explains.
 */
public final class Feedback implements Export {
  private static final String FOLDER = "feedback";

  private final Path folder;
  private final Contest contest;
  private final EngineAdvice advice;
  private final Map<String, FeedbackSheet> sheets = new HashMap<>();
  private final Course course;
  private final Aliases aliases;
  private final Optional<GradeTally> gradeTally;
  private final Map<String, String> forSite = new TreeMap<>();

  public Feedback(Path results, Contest contest, TournamentReader reader) {
    this.course = CourseStore.read(reader);
    this.advice = new EngineAdvice(contest, reader);
    this.aliases = new Aliases(contest, course);
    this.gradeTally = GradeTally.of(course);
    this.folder = results.resolve(FOLDER);
    this.contest = contest;
    Map<String, List<String>> builds = reader.runNotes().builds(contest);
    contest.manifest().entries().stream()
        .filter(Feedback::isFor)
        .forEach(
            entry ->
                sheets.put(
                    entry.id(),
                    new FeedbackSheet(
                        entry.id(),
                        contest,
                        aliases,
                        Stream.concat(
                                course.intake().getOrDefault(entry.id(), List.of()).stream(),
                                builds.getOrDefault(entry.id(), List.of()).stream())
                            .toList())));
  }

  public static boolean isFor(StoredEntry entry) {
    return entry.kind() == StoredEntry.Kind.SUBMISSION;
  }

  /** Returns an entry's file in a results folder. */
  public static Path fileOf(Path results, String entry) {
    return results.resolve(FOLDER).resolve(fileName(entry));
  }

  public static String fileName(String entry) {
    return Text.fileName(entry) + ".txt";
  }

  /**
   * A file's name is ASCII, so it may not tell whose it is. The manual promises that its column is
   * the last.
   */
  @Override
  public List<Column> columns() {
    Column alias = new Column("alias", row -> CsvTable.asText(aliases.of(row.id())));
    return sheets.isEmpty()
        ? List.of(alias)
        : List.of(
            alias, new Column("feedback", row -> isFor(row.entry()) ? fileName(row.name()) : ""));
  }

  @Override
  public void add(RuledGame game) {
    gradeTally.ifPresent(tally -> tally.add(game));
    advice.add(game);
    for (Side side : Side.values()) {
      FeedbackSheet sheet = sheets.get(game.key().name(side));
      if (sheet != null) {
        sheet.add(game, side);
      }
    }
  }

  @Override
  public void finish(Standings standings) throws IOException {
    if (sheets.isEmpty()) {
      return;
    }
    ExportFile.removeAbandonedDrafts(Files.createDirectories(folder));
    removeFilesOfFormerNames();
    List<Grade> grades = gradeTally.map(tally -> tally.grades(standings)).orElse(List.of());
    Map<String, Grade> gradesById =
        grades.stream().collect(Collectors.toMap(grade -> grade.row().id(), grade -> grade));
    for (Standing row : standings.submissions()) {
      write(
          row.id(),
          Objects.requireNonNull(sheets.get(row.id()))
                  .text(row, standings, gradesById.get(row.id()))
              + advice.text(row.id()));
    }
    for (Map.Entry<String, FeedbackSheet> sheet : sheets.entrySet()) {
      if (contest.isWithdrawn(sheet.getKey())) {
        write(sheet.getKey(), sheet.getValue().textOfWithdrawn());
      }
    }
    writeArchive(folder.resolveSibling("feedback.zip"));
    if (gradeTally.isPresent()) {
      Absentees absent = Absentees.of(course, gradeTally.get().outOf(standings));
      GradesCsv.write(
          folder.resolveSibling("grades.csv"), grades, absent, aliases, standings.isFinal());
    } else {
      Files.deleteIfExists(folder.resolveSibling("grades.csv"));
    }
  }

  /** Such a file would be handed to the wrong student. */
  private void removeFilesOfFormerNames() throws IOException {
    Set<String> current =
        sheets.keySet().stream()
            .map(contest::name)
            .map(Feedback::fileName)
            .collect(Collectors.toSet());
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.txt")) {
      for (Path file : files) {
        if (!current.contains(String.valueOf(file.getFileName()))
            && new String(Files.readAllBytes(file), UTF_8)
                .lines()
                .limit(1)
                .anyMatch(line -> line.contains(FeedbackSheet.TITLE))) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  private void write(String id, String text) throws IOException {
    ExportFile.write(folder.resolve(fileName(contest.name(id))), text);
    course.author(id, contest.name(id)).feedbackPaths().forEach(path -> forSite.put(path, text));
  }

  /** Packs the sheets under the names by which the site's bulk upload finds their students. */
  private void writeArchive(Path file) throws IOException {
    if (forSite.isEmpty()) {
      Files.deleteIfExists(file);
      return;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> sheet : forSite.entrySet()) {
        zip.putNextEntry(new ZipEntry(sheet.getKey()));
        zip.write(sheet.getValue().getBytes(UTF_8));
      }
    }
    ExportFile.write(file, bytes.toByteArray());
  }
}
