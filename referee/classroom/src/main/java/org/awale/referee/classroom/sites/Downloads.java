package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.awale.referee.arbiter.text.FileNames;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.RosterKeys;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.submission.archive.FileKinds;

/**
 * The latest attempt of each student in all the downloads that a teacher has put together.
 *
 * @param site where the downloads are from, never {@link Site#AUTO}
 * @param undecided those who may have handed in something that was left out
 */
record Downloads(Site site, List<Attempt> attempts, List<String> remarks, Set<Person> undecided) {
  static Downloads read(ClassFiles files, Optional<Roster> roster) {
    Path submissions = files.submissions();
    Site site = files.site().orElse(Site.AUTO);
    // With no word of a site or a roster, a stray report or receipt must not become an entry.
    boolean programsOnly = files.site().isEmpty() && roster.isEmpty();
    if (programsOnly && Files.isRegularFile(FileNames.reachable(submissions))) {
      throw new InputException(
          submissions
              + " is a file. For a course site's download, add \"site\": \"auto\". Else unpack it, and name the folder it gives.");
    }
    Item root = open(FileNames.reachable(submissions));
    Predicate<Item> isNoRoster =
        item ->
            !(item instanceof DiskItem file
                && files.roster().filter(it -> same(it, file.path())).isPresent());
    List<Item> children = unwrapped(root).stream().filter(isNoRoster).toList();
    RosterKeys keys = new RosterKeys(roster.map(Roster::rows).orElse(List.of()));
    if (site != Site.NONE) {
      DownloadSearch.Result found = new DownloadSearch(site).in(root);
      if (!found.downloads().isEmpty()
          && (files.site().isPresent() || !staysPlain(found, root, roster))) {
        return ofKnownSite(
            onlySite(submissions, site, found.downloads()),
            found.downloads(),
            found.strays().stream().filter(isNoRoster).toList(),
            keys);
      }
    }
    if (site != Site.AUTO && site != Site.NONE) {
      requireEmpty(submissions, site, children);
      return new Downloads(site, List.of(), List.of(), Set.of());
    }
    if (site == Site.AUTO) {
      RosterSearch.Result found = new RosterSearch(keys).in(root, children);
      DownloadFaults.requireNoClass(found, roster, files.assignment());
      if (roster.isPresent()) {
        return new RosterLayout(roster.get(), keys, files).read(found);
      }
      DownloadFaults.requireNoRosterNeeded(found);
      DownloadFaults.requireWhole(
          children, children.stream().filter(Item::mayHoldProgram).count() <= 1);
    }
    Predicate<Item> isStudents =
        item ->
            programsOnly
                ? item.isFolder()
                    || !FileKinds.submissionEnding(item.name()).isEmpty()
                    || files.assignment().takes(item.name())
                : !item.isTeachers();
    List<String> remarks = new ArrayList<>();
    return new Downloads(
        Site.NONE, PlainLayout.attempts(children, isStudents, remarks), remarks, Set.of());
  }

  /**
   * Unless a site is asked for, what lies in the folder of submissions itself can be entries under
   * their own names. With a roster, only clones can: no other site's names match a row as they are.
   */
  private static boolean staysPlain(
      DownloadSearch.Result found, Item root, Optional<Roster> roster) {
    return found.downloads().stream()
        .filter(it -> it.folder().equals(root))
        .anyMatch(it -> roster.isEmpty() || it.layout().site() == Site.GITHUB);
  }

  private static Downloads ofKnownSite(
      Site site, List<DownloadSearch.Found> downloads, List<Item> strays, RosterKeys keys) {
    DownloadFaults.requireWhole(strays, /* onlyDownloads= */ true);
    List<String> remarks = new ArrayList<>(strays.stream().map(Downloads::nobodys).toList());
    List<Attempt> latest = latest(downloads, remarks);
    return new Downloads(
        site,
        site == Site.GITHUB ? RosterLayout.withOwners(latest, keys) : latest,
        remarks,
        Set.of());
  }

  private static void requireEmpty(Path submissions, Site site, List<Item> children) {
    DownloadFaults.requireWhole(children, /* onlyDownloads= */ true);
    Optional<Item> other = children.stream().filter(it -> !it.isTeachers()).findFirst();
    if (other.isPresent()) {
      throw new InputException(
          (submissions + " holds no download from " + site.label() + ": ")
              + Text.quoted(other.get().name())
              + " is not laid out as that site does it. Use the site's download as it comes, or"
              + " set \"site\" to \"auto\".");
    }
  }

  private static String nobodys(Item item) {
    return Text.printable(item.place())
        + " is left out: it is nobody's submission"
        + (FileKinds.isZip(item.name()) ? ", and no download that can be read." : ".");
  }

  private static boolean same(Path one, Path other) {
    return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }

  private static Item open(Path submissions) {
    if (!Files.isRegularFile(submissions)) {
      return new DiskItem(submissions);
    }
    try {
      return ZipItem.open(submissions);
    } catch (IOException e) {
      throw new InputException(
          submissions
              + " is cut off or damaged, or is not a zip archive. Download it again, or unpack"
              + " it and name the folder that it gives.",
          e);
    }
  }

  /** Zipping a folder of submissions puts that folder into the zip. */
  private static List<Item> unwrapped(Item root) {
    List<Item> children = root.children();
    boolean isWrapped =
        root instanceof ZipItem && children.size() == 1 && children.get(0).isFolder();
    return isWrapped ? children.get(0).children() : children;
  }

  private static Site onlySite(Path submissions, Site named, List<DownloadSearch.Found> downloads) {
    DownloadSearch.Found first = downloads.get(0);
    Site site = first.layout().site();
    for (DownloadSearch.Found other : downloads) {
      if (other.layout().site() != site) {
        throw new InputException(
            (submissions + " mixes two sites: " + example(first) + ", and " + example(other))
                + ". Keep the downloads of one site only.");
      }
    }
    if (named != Site.AUTO && named != site) {
      throw new InputException(
          ("\"site\" is \"" + named.label() + "\", but " + example(first))
              + (". Set \"site\" to \"" + site.label() + "\" or \"auto\"."));
    }
    return site;
  }

  private static String example(DownloadSearch.Found found) {
    return Text.printable(found.claimed().get(0).place())
        + " is from "
        + found.layout().site().label();
  }

  private static List<Attempt> latest(List<DownloadSearch.Found> downloads, List<String> remarks) {
    Map<String, Attempt> byId = new TreeMap<>();
    for (DownloadSearch.Found found :
        oldestFirst(downloads, DownloadSearch.Found::folder, DownloadSearch.Found::claimed)) {
      for (Attempt attempt : found.layout().attempts(found.folder(), found.claimed(), remarks)) {
        byId.merge(attempt.author().id(), attempt, Downloads::later);
      }
    }
    return List.copyOf(byId.values());
  }

  private static Attempt later(Attempt older, Attempt newer) {
    int order = Attempt.BY_SITE.compare(older, newer);
    if (order == 0) {
      return newer.replacing(older, "a later download has this submission too");
    }
    String reason = "it is an earlier attempt";
    return order < 0 ? newer.replacing(older, reason) : older.replacing(newer, reason);
  }

  /** The dates in a download come first, since copying a zip dates it anew. */
  static <T> List<T> oldestFirst(
      List<T> downloads, Function<T, Item> folder, Function<T, List<Item>> content) {
    record Dated<D>(D download, long newestFile, long saved) {}
    if (downloads.size() == 1) {
      return downloads;
    }
    return downloads.stream()
        .map(
            download ->
                new Dated<>(
                    download,
                    content.apply(download).stream().mapToLong(Item::modified).max().orElse(0),
                    folder.apply(download) instanceof ZipItem in
                        ? in.file().toFile().lastModified()
                        : 0))
        .sorted(
            Comparator.<Dated<T>>comparingLong(Dated::newestFile).thenComparingLong(Dated::saved))
        .map(Dated::download)
        .toList();
  }
}
