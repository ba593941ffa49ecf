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
   * Reads a site's archive, a folder that holds it or what it unpacks to, or a plain folder of
   * submissions. It writes nothing.
   *
   * @param site the one that the teacher has named, if any
   */
  public static ClassDownload read(Path submissions, Optional<Site> site, Optional<Path> roster) {
    Optional<Roster> people = underKey("roster", () -> roster.map(Roster::read));
    return HandIns.of(
        underKey("submissions", () -> Downloads.read(submissions, site, roster)), people);
  }

  private static <T> T underKey(String key, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException e) {
      throw e.at(key);
    }
  }
}
