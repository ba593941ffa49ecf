package org.awale.referee.classroom.sites;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.submission.archive.Upload;
import org.awale.referee.submission.detect.Assignment;

/**
 * A download of submissions, sorted out by student.
 *
 * @param site where the download is from, never {@link Site#AUTO}
 * @param absent those on the roster who handed in nothing
 * @param remarks a sentence for each submission that matches nobody, each doubtful match, and each
 *     file that is nobody's
 */
public record ClassDownload(
    Site site, List<HandIn> handIns, List<Person> absent, List<String> remarks) {
  /**
   * All that one student or team handed in.
   *
   * @param leftOut a sentence for each of its files that is not in the upload, such as an earlier
   *     attempt, with the reason
   * @param note the roster's note, for the intake and their feedback; or ""
   */
  public record HandIn(Author author, Upload upload, List<String> leftOut, String note) {}

  /**
   * Reads a class's files, and writes nothing. Reading an upload may find a {@link
   * DamagedDownload}.
   */
  public static ClassDownload read(ClassFiles files) {
    Optional<Roster> people = underKey("roster", () -> files.roster().map(Roster::read));
    return HandIns.of(
        underKey("submissions", () -> Downloads.read(files, people)), people, files.assignment());
  }

  /** The same for a class that has no deadline, and hands in whole engines. */
  public static ClassDownload read(Path submissions, Optional<Site> site, Optional<Path> roster) {
    return read(new ClassFiles(submissions, site, roster, Optional.empty(), Assignment.NONE));
  }

  private static <T> T underKey(String key, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException e) {
      throw e.at(key);
    }
  }
}
