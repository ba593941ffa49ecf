package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.referee.classroom.people.RosterKeys;

/**
 * Looks for the downloads of sites that have no layout here. Such a download is a zip or a folder
 * in which the names hold students' keys, or look as if a site had made them.
 */
final class RosterSearch {
  /** A folder or zip, with the names in it that may be students'. */
  record Folder(Item item, List<ItemName> names) {
    List<ItemName> work() {
      return names.stream().filter(name -> name.item().mayBeWork()).toList();
    }

    /** Tells whether most names have a time of day or an address, and are not all one person's. */
    boolean isMadeBySite() {
      List<String> parts = work().stream().flatMap(name -> name.sitesPart().stream()).toList();
      return 2 * parts.size() > work().size() && parts.stream().distinct().count() > 1;
    }

    /** Tells whether most names are like students', and several are known students'. */
    boolean isOfClass() {
      NameRule rule = new NameRule(names);
      return 2 * work().stream().filter(rule::isLikeStudents).count() > work().size()
          && names.stream()
                  .flatMap(name -> rule.owned(name).stream())
                  .map(NameRule.Owned::owner)
                  .distinct()
                  .count()
              > 1;
    }
  }

  /**
   * What a search came upon.
   *
   * @param top what lies in the folder of submissions itself, and holds no download
   */
  record Result(Folder top, List<Folder> downloads) {}

  private final RosterKeys keys;

  RosterSearch(RosterKeys keys) {
    this.keys = keys;
  }

  /** Takes the folder of submissions, and those of its children that may be students' work. */
  Result in(Item root, List<Item> children) {
    Folder top = folder(root, children);
    NameRule rule = new NameRule(top.names());
    boolean isAlone = top.work().size() == 1;
    List<Folder> downloads = new ArrayList<>();
    List<ItemName> others = new ArrayList<>();
    for (ItemName name : top.names()) {
      // A student's own folder may hold files with their classmates' names.
      boolean isStudents = name.isKey() || (!isAlone && rule.isLikeStudents(name));
      if (isStudents || !downloads.addAll(inside(name.item(), 1, isAlone))) {
        others.add(name);
      }
    }
    Folder rest = new Folder(root, others);
    return isChance(downloads, rest) ? new Result(top, List.of()) : new Result(rest, downloads);
  }

  /** In a folder of students' projects, one project's files may happen to look like a download. */
  private static boolean isChance(List<Folder> downloads, Folder rest) {
    if (rest.work().isEmpty() || rest.isMadeBySite()) {
      return false;
    }
    boolean areMost =
        downloads.stream().mapToLong(it -> it.work().size()).sum() > rest.work().size();
    return downloads.stream()
        .noneMatch(it -> it.isMadeBySite() ? areMost || it.isOfClass() : areMost && it.isOfClass());
  }

  /** Takes whether nothing lies beside the item, so that less evidence will do. */
  private List<Folder> inside(Item item, int depth, boolean isAlone) {
    return DownloadSearch.within(item, depth, opened -> downloadsIn(opened, depth, isAlone))
        .orElse(List.of());
  }

  private Optional<List<Folder>> downloadsIn(Item item, int depth, boolean isAlone) {
    Folder folder = folder(item, item.children());
    if (folder.isMadeBySite() || folder.isOfClass()) {
      return Optional.of(List.of(folder));
    }
    List<ItemName> work = folder.work();
    List<Folder> found = new ArrayList<>();
    if (work.stream().allMatch(it -> it.item().isPacked() && it.keys().isEmpty())) {
      work.forEach(it -> found.addAll(inside(it.item(), depth + 1, isAlone && work.size() == 1)));
    }
    // A download may hold only one student's work.
    long named =
        work.stream()
            .filter(it -> it.sitesPart().isPresent() || !NameRule.candidates(it).isEmpty())
            .count();
    if (found.isEmpty()
        && named > 0
        && (isAlone || named == work.size())
        && work.stream().allMatch(it -> it.item().mayBearKey())) {
      found.add(folder);
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(found);
  }

  private Folder folder(Item item, List<Item> children) {
    return new Folder(item, children.stream().map(child -> ItemName.of(child, keys)).toList());
  }
}
