package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.detect.Assignment;

/** Refuses a download that cannot be read, so that it never plays as one student's engine. */
final class DownloadFaults {
  private static final Pattern DOWNLOAD =
      Pattern.compile("(?is)submissions.*|gradebook_.*|.* download .*|.*_export\\b.*");

  /** Browsers give these endings to a file that has not all arrived. */
  private static final Pattern UNFINISHED =
      Pattern.compile("(?is).*\\.zip\\.(part|partial|crdownload|download)");

  private static final Pattern SITES_FILE =
      Pattern.compile("(?s).*(_assignsubmission_|_export/).*|[^/ .]+_\\d+_\\d{4,}_[^/]+");

  private DownloadFaults() {}

  static boolean isNamedAsDownload(Item item) {
    return DOWNLOAD.matcher(item.name()).matches();
  }

  /**
   * Refuses a damaged download among some items that are no student's by their names.
   *
   * @param onlyDownloads whether any zip here must be a download, and cannot be a plain submission
   */
  static void requireWhole(List<Item> items, boolean onlyDownloads) {
    for (Item item : items) {
      if (item instanceof DiskItem file
          && Files.isRegularFile(file.path())
          && (UNFINISHED.matcher(item.name()).matches()
              || (FileKinds.isZip(item.name()) && !opens(file)))
          && (onlyDownloads || isNamedAsDownload(item) || beginsAsDownload(file))) {
        throw new InputException(
            Text.printable(item.place())
                + " is cut off or damaged. Download it again, or take it out of that folder.");
      }
    }
  }

  /**
   * Refuses a folder whose only work is a download that nothing could sort by student. One
   * student's work has one engine, where a class's has many or none that can be chosen.
   */
  static void requireNoClass(
      RosterSearch.Result found, Optional<Roster> roster, Assignment assignment) {
    List<ItemName> work = found.top().work();
    if (found.downloads().isEmpty()
        && work.size() == 1
        && !work.get(0).isKey()
        && isClass(work.get(0).item(), assignment)) {
      Item first = work.get(0).item();
      throw new InputException(
          Text.printable(first.place())
              + " seems to hold the work of a whole class. "
              + (canBeListed(first)
                  ? advice(roster) + " Unpack any archive that wraps it."
                  : "Unpack it.")
              + " If it is one student's, set \"site\" to \"none\".");
    }
  }

  /**
   * Refuses a download that only a roster can sort by student. An unpacked one needs none if it has
   * one item for each person, since that is a plain folder too.
   */
  static void requireNoRosterNeeded(RosterSearch.Result found) {
    List<String> people =
        found.top().names().stream().flatMap(name -> name.sitesPart().stream()).toList();
    if (!found.downloads().isEmpty()
        || (found.top().isMadeBySite() && Set.copyOf(people).size() < people.size())) {
      throw unmatched(found, Optional.empty());
    }
  }

  /** Says that the names in a download tell no student. */
  static InputException unmatched(RosterSearch.Result found, Optional<Roster> roster) {
    Item example =
        found.downloads().stream().findFirst().orElse(found.top()).names().stream()
            .map(ItemName::item)
            .filter(Item::mayBeWork)
            .findFirst()
            .orElseThrow();
    return new InputException(
        (Text.printable(example.place()) + " is named as in a course site's download. ")
            + advice(roster));
  }

  private static String advice(Optional<Roster> roster) {
    return roster
        .map(
            it ->
                ("The names there match nobody in " + it.sheet().place())
                    + ". Check that it is this class's roster, and that its column \"id\","
                    + " \"email\" or \"username\" has what the names have.")
        .orElse(
            "To tell whose each file is, add \"roster\" to the tournament file: the site's"
                + " gradebook, or a CSV file with each student's \"name\" and the \"id\", \"email\""
                + " or \"username\" that the files' names hold.");
  }

  private static boolean isClass(Item item, Assignment assignment) {
    boolean hasManyParts =
        canBeListed(item)
            ? DownloadSearch.within(
                    item, 1, it -> Optional.of(it).filter(DownloadFaults::hasManyParts))
                .isPresent()
            : FileKinds.isArchive(item.name());
    if (!hasManyParts) {
      return false;
    }
    Submission whole = Submission.inspect(item.name(), DownloadedUpload.of(item), assignment);
    return !whole.isUnderstood() || !whole.engine().alternatives().isEmpty();
  }

  private static boolean canBeListed(Item item) {
    return item.isFolder() || FileKinds.isZip(item.name());
  }

  private static boolean hasManyParts(Item folder) {
    List<Item> programs = folder.children().stream().filter(Item::mayBeWork).toList();
    if (programs.size() == 1) {
      return programs.get(0).isFolder()
          ? hasManyParts(programs.get(0))
          : programs.get(0).isPacked();
    }
    return !programs.isEmpty() && programs.stream().allMatch(Item::mayBearKey);
  }

  private static boolean opens(DiskItem file) {
    try {
      ZipItem.open(file.path()).zip().close();
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** A zip that was cut off has lost its directory, but still begins with its first file's name. */
  private static boolean beginsAsDownload(DiskItem file) {
    String first = ZipItem.firstName(file.path());
    return SITES_FILE.matcher(first).matches()
        || first.contains("@")
        || NameTime.in(first).stream().anyMatch(NameTime::hasClock);
  }
}
