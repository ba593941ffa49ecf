package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.awale.referee.arbiter.text.FileNames;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.submission.archive.FileKinds;

/**
 * The latest attempt of each student in all the downloads that a teacher has put together.
 *
 * @param site where the downloads are from, never {@link Site#AUTO}
 */
record Downloads(Site site, List<Attempt> attempts, List<String> remarks) {
  static Downloads read(Path submissions, Optional<Site> named, Optional<Path> roster) {
    Site site = named.orElse(Site.NONE);
    // With no word of a site or a roster, a stray report or receipt must not become an entry.
    boolean programsOnly = named.isEmpty() && roster.isEmpty();
    if (programsOnly && Files.isRegularFile(FileNames.reachable(submissions))) {
      throw new InputException(
          submissions
              + " is a file. For a course site's download, add \"site\": \"auto\". Else unpack it, and name the folder it gives.");
    }
    Item root = open(FileNames.reachable(submissions));
    Predicate<Item> isRoster =
        item ->
            item instanceof DiskItem file && roster.filter(it -> same(it, file.path())).isPresent();
    List<String> remarks = new ArrayList<>();
    if (site != Site.NONE) {
      DownloadSearch.Result found = new DownloadSearch(site).in(root);
      if (!found.downloads().isEmpty()) {
        Site detected = onlySite(submissions, site, found.downloads());
        found.strays().stream().filter(isRoster.negate()).forEach(it -> remarks.add(nobodys(it)));
        return new Downloads(detected, latest(found.downloads(), remarks), remarks);
      }
    }
    List<Item> children = unwrapped(root).stream().filter(isRoster.negate()).toList();
    List<Item> handedIn = children.stream().filter(it -> !it.isTeachers()).toList();
    if (site == Site.AUTO || site == Site.NONE) {
      if (site == Site.AUTO && handedIn.size() == 1) {
        remarks.add(
            Text.printable(handedIn.get(0).place())
                + " is not a download of a known site, so it counts as one student's submission.");
      }
      return new Downloads(
          Site.NONE, PlainLayout.attempts(children, programsOnly, remarks), remarks);
    }
    if (!handedIn.isEmpty()) {
      throw new InputException(
          (submissions + " holds no download from " + site.label() + ": ")
              + Text.quoted(handedIn.get(0).name())
              + " is damaged, or is not laid out as that site does it. Use the site's download as"
              + " it comes, or set \"site\" to \"auto\".");
    }
    return new Downloads(site, List.of(), remarks);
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
              + " is damaged, cannot be read or is not a zip archive. Download it again, or unpack"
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
    for (DownloadSearch.Found found : oldestFirst(downloads)) {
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
  private static List<DownloadSearch.Found> oldestFirst(List<DownloadSearch.Found> downloads) {
    record Dated(DownloadSearch.Found found, long newestFile, long saved) {}
    if (downloads.size() == 1) {
      return downloads;
    }
    return downloads.stream()
        .map(
            found ->
                new Dated(
                    found,
                    found.claimed().stream().mapToLong(Item::modified).max().orElse(0),
                    found.folder() instanceof ZipItem in ? in.file().toFile().lastModified() : 0))
        .sorted(Comparator.comparingLong(Dated::newestFile).thenComparingLong(Dated::saved))
        .map(Dated::found)
        .toList();
  }
}
