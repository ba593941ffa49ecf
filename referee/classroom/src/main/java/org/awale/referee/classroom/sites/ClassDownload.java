package org.awale.referee.classroom.sites;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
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

  /**
   * Takes work whose authors are known already, and gives each a name and a place in the feedback's
   * archive. Moodle's bulk upload finds those of its own worksheet there.
   */
  public static ClassDownload ofEnrolled(List<HandIn> handIns, List<Person> absent, Site ofRoster) {
    List<HandIn> addressed = new ArrayList<>();
    for (HandIn handIn : HandIns.named(handIns)) {
      Author author = handIn.author();
      List<String> paths =
          ofRoster == Site.MOODLE
              ? author.members().stream()
                  .map(it -> MoodleFeedback.path(it.name(), it.siteId()))
                  .toList()
              : List.of(Text.fileName(author.name()) + ".txt");
      addressed.add(
          new HandIn(
              author.withFeedbackPaths(paths), handIn.upload(), handIn.leftOut(), handIn.note()));
    }
    return new ClassDownload(Site.NONE, List.copyOf(addressed), absent, List.of());
  }

  private static <T> T underKey(String key, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InputException e) {
      throw e.at(key);
    }
  }
}
