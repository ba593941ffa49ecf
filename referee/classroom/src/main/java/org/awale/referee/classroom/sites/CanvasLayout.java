package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.submission.archive.FileKinds;

/** Reads Canvas's flat archive, in which each file's name begins with its student. */
final class CanvasLayout implements SiteLayout {
  @Override
  public Site site() {
    return Site.CANVAS;
  }

  @Override
  public List<Item> claim(Item folder, List<Item> children, boolean named) {
    List<CanvasFile> files = parsed(children);
    long others = children.stream().filter(Item::mayHoldProgram).count();
    others -= files.stream().filter(file -> file.item().mayHoldProgram()).count();
    // One student's data files, such as net_1_2_a.bin, are no download.
    boolean isLikely =
        folder.name().startsWith("submissions")
            || files.stream().anyMatch(file -> FileKinds.mayHoldProgram(file.withoutCounter()));
    boolean fits = named || (isLikely && files.size() >= others && hasSoundIds(files));
    return fits ? files.stream().map(CanvasFile::item).toList() : List.of();
  }

  /**
   * Some names only look like Canvas's: ann_2026_01_bot.py beside ben_2026_01_bot.py, another
   * site's hw_3_4711_attempt_DATE_bot.py, and hw_4711_1_bot.py beside hw_4712_1_bot.py.
   */
  private static boolean hasSoundIds(List<CanvasFile> files) {
    Map<String, String> owners = new HashMap<>();
    boolean hasOneOwnerEach =
        files.stream()
            .allMatch(
                file ->
                    owners.computeIfAbsent(file.user(), user -> file.owner()).equals(file.owner()));
    boolean isOneTitle =
        files.size() > 1
            && Set.copyOf(owners.values()).size() == 1
            && !owners.containsValue(CanvasFile.ANONYMOUS)
            && (files.stream().anyMatch(file -> file.attachment() > 0 && file.attachment() < 10)
                || files.stream().allMatch(CanvasLayout::isDated));
    return hasOneOwnerEach && !isOneTitle;
  }

  private static boolean isDated(CanvasFile file) {
    return NameTime.in(file.item().name()).stream().anyMatch(NameTime::hasClock);
  }

  @Override
  public List<Attempt> attempts(Item folder, List<Item> claimed, List<String> remarks) {
    return parsed(claimed).stream()
        .sorted(Comparator.comparingLong(CanvasFile::attachment).reversed())
        .collect(Collectors.groupingBy(CanvasFile::user, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(CanvasLayout::attempt)
        .toList();
  }

  private static List<CanvasFile> parsed(List<Item> items) {
    return items.stream().flatMap(item -> CanvasFile.of(item).stream()).toList();
  }

  /** Takes the newest file first. One download unpacked over another holds several attempts. */
  private static Attempt attempt(List<CanvasFile> files) {
    CanvasFile newest = files.get(0);
    Set<String> counted = countedByCanvas(files);
    Map<String, DownloadedUpload.NamedItem> items = new TreeMap<>();
    List<String> leftOut = new ArrayList<>();
    for (CanvasFile file : files) {
      String name =
          counted.contains(file.withoutCounter()) ? file.withoutCounter() : file.original();
      if (file.attachment() == 0 && newest.attachment() > 0) {
        leftOut.add(name + " is left out: it is a text or a link, not a file.");
      } else if (items.containsKey(name) || (newest.late() && !file.late())) {
        leftOut.add(
            Text.printable(file.item().name()) + " is left out: a later upload replaces it.");
      } else {
        items.put(name, new DownloadedUpload.NamedItem(file.item(), name));
      }
    }
    return new Attempt(
        author(newest),
        new DownloadedUpload(List.copyOf(items.values())),
        newest.attachment(),
        leftOut);
  }

  /**
   * Returns the names whose counter is Canvas's. That of a data file may be the student's own, as
   * in book-1.txt, so it goes only if the code has one too and the file is not one of a series.
   */
  private static Set<String> countedByCanvas(List<CanvasFile> files) {
    boolean resubmitted =
        files.stream()
            .anyMatch(f -> f.hasCounter() && FileKinds.mayHoldProgram(f.withoutCounter()));
    Set<String> names = new HashSet<>();
    files.stream()
        .collect(Collectors.groupingBy(CanvasFile::withoutCounter))
        .forEach(
            (name, alike) -> {
              boolean isSeries =
                  alike.size() > 1 && alike.stream().allMatch(CanvasFile::hasCounter);
              if (FileKinds.mayHoldProgram(name) || (resubmitted && !isSeries)) {
                names.add(name);
              }
            });
    return names;
  }

  private static Author author(CanvasFile file) {
    boolean anonymous = file.owner().equals(CanvasFile.ANONYMOUS);
    String name = anonymous ? "Student " + file.user() : file.owner();
    // Canvas takes the first two numbers between underscores for the user and one of their files.
    String feedback =
        Text.printable(file.owner().replace("_", "").replaceFirst("^(?=\\d*$)", "student"))
            + ("_" + file.user() + "_" + file.attachment() + "_feedback.txt");
    return new Author(
        (anonymous ? "canvas-anon-" : "canvas-") + file.user(),
        name,
        List.of(new Person(name, anonymous ? "" : file.user(), "", "")),
        "",
        file.late(),
        "",
        file.attachment() == 0 ? List.of() : List.of(feedback));
  }
}
