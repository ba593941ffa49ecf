package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.awale.referee.classroom.people.RosterKeys;

/**
 * Looks for the downloads of sites that have no layout here. Such a download is a zip or a folder
 * in which the names hold students' keys, or look as if a site had made them.
 */
final class RosterSearch {
  /** A folder or zip, with the names in it that may be students'. */
  record Folder(Item item, List<ItemName> names, NameRule rule) {
    Folder(Item item, List<ItemName> names) {
      this(item, names, new NameRule(names));
    }

    List<ItemName> work() {
      return names.stream().filter(name -> name.item().mayBeWork()).toList();
    }

    /** Tells whether most names have a time of day or an address, and are not all one person's. */
    boolean isMadeBySite() {
      List<String> parts = work().stream().flatMap(name -> name.sitesPart().stream()).toList();
      return 2 * parts.size() > work().size() && parts.stream().distinct().count() > 1;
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
    IdentityHashMap<ItemName, List<Folder>> inner = searched(top);
    List<Folder> downloads = top.names().stream().flatMap(it -> found(inner, it).stream()).toList();
    if (downloads.isEmpty()) {
      return new Result(top, downloads);
    }
    Folder rest =
        new Folder(root, top.names().stream().filter(it -> found(inner, it).isEmpty()).toList());
    return isChance(downloads, rest) ? new Result(top, List.of()) : new Result(rest, downloads);
  }

  /** Returns the downloads in each of a folder's children that is not a student's. */
  private IdentityHashMap<ItemName, List<Folder>> searched(Folder top) {
    NameRule rule = top.rule();
    boolean isAlone = top.work().size() == 1;
    boolean isUnpacked = top.isMadeBySite();
    IdentityHashMap<ItemName, List<Folder>> inner = new IdentityHashMap<>();
    for (ItemName name : top.work()) {
      // A student's own folder may hold files with their classmates' names.
      if (isAlone || !(isUnpacked ? rule.isLikeStudents(name) : isStudents(name, rule))) {
        inner.put(name, inside(name.item(), 1, isAlone));
      }
    }
    // A download with one student's late work is known by the pattern of the others.
    List<ItemName> others =
        top.work().stream()
            .flatMap(name -> found(inner, name).stream())
            .flatMap(download -> download.names().stream())
            .toList();
    if (!others.isEmpty() && inner.values().stream().anyMatch(List::isEmpty)) {
      NameRule known = new NameRule(others);
      inner.replaceAll((name, own) -> own.isEmpty() ? ifAllLike(name.item(), known) : own);
    }
    return inner;
  }

  /** In a folder of students' projects, one project's files may happen to look like a download. */
  private static boolean isChance(List<Folder> downloads, Folder rest) {
    if (rest.work().isEmpty() || rest.isMadeBySite()) {
      return false;
    }
    boolean areMost =
        downloads.stream().mapToLong(it -> it.work().size()).sum() > rest.work().size();
    return downloads.stream()
        .noneMatch(
            it ->
                it.isMadeBySite() ? areMost || studentsIn(it) > 1 : areMost && studentsIn(it) > 1);
  }

  private static List<Folder> found(IdentityHashMap<ItemName, List<Folder>> inner, ItemName name) {
    return inner.getOrDefault(name, List.of());
  }

  /** The number in "submissions (2).zip" is no student's id. */
  private static boolean isStudents(ItemName name, NameRule rule) {
    return name.isKey()
        || rule.owned(name)
            .filter(owned -> !owned.reading().keys().stream().allMatch(ItemName::isWeak))
            .isPresent();
  }

  /** Takes whether nothing lies beside the item, so that less evidence will do. */
  private List<Folder> inside(Item item, int depth, boolean isAlone) {
    return DownloadSearch.within(item, depth, opened -> downloadsIn(opened, depth, isAlone))
        .orElse(List.of());
  }

  private Optional<List<Folder>> downloadsIn(Item item, int depth, boolean isAlone) {
    Folder folder = folder(item, item.children());
    NameRule rule = folder.rule();
    List<ItemName> work = folder.work();
    if (folder.isMadeBySite()
        || (studentsIn(folder) > 1
            && 2 * work.stream().filter(rule::isLikeStudents).count() > work.size())) {
      return Optional.of(List.of(folder));
    }
    List<Folder> deeper = new ArrayList<>();
    if (work.stream().allMatch(it -> it.item().isPacked() && !isStudents(it, rule))) {
      work.forEach(
          name -> deeper.addAll(inside(name.item(), depth + 1, isAlone && work.size() == 1)));
    }
    // A site's download may hold only one student's work.
    boolean isDated = !work.isEmpty() && work.stream().allMatch(it -> it.sitesPart().isPresent());
    boolean isNamed =
        isAlone && studentsIn(folder) > 0 && work.stream().allMatch(it -> it.item().mayBearKey());
    if (deeper.isEmpty() && (isDated || (isNamed && !work.isEmpty()))) {
      deeper.add(folder);
    }
    return deeper.isEmpty() ? Optional.empty() : Optional.of(deeper);
  }

  private List<Folder> ifAllLike(Item item, NameRule known) {
    return DownloadSearch.within(
            item,
            1,
            opened ->
                Optional.of(folder(opened, opened.children()))
                    .filter(
                        it ->
                            !it.work().isEmpty()
                                && it.work().stream().allMatch(known::isLikeStudents)))
        .stream()
        .toList();
  }

  /** Counts the students whose files are in a folder, but no further than two. */
  private static long studentsIn(Folder folder) {
    return folder.names().stream()
        .flatMap(name -> folder.rule().owned(name).stream())
        .map(NameRule.Owned::owner)
        .distinct()
        .limit(2)
        .count();
  }

  private Folder folder(Item item, List<Item> children) {
    return new Folder(item, children.stream().map(child -> ItemName.of(child, keys)).toList());
  }
}
