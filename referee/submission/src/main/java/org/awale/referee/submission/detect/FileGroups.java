package org.awale.referee.submission.detect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.awale.referee.submission.archive.ArchiveReader;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.Quota;
import org.awale.referee.submission.archive.Refusal;
import org.awale.referee.submission.archive.ToolFolders;
import org.awale.referee.submission.archive.TreePaths;

/** Opens a submission's archives, and chooses among them and the loose files what plays. */
final class FileGroups {
  private static final int MOST_DEPTH = 3;
  private static final int MOST_ARCHIVES = 16;

  private final ToolFolders.Fate tools;
  private final LeftOut leftOut;
  private final ArchiveReader archives = new ArchiveReader();
  private final List<FileGroup> groups = new ArrayList<>();
  private final List<Refusal> unopened = new ArrayList<>();

  /** The archives that were opened, and the groups that gave files to another, by their paths. */
  private final Set<String> opened = new HashSet<>();

  private final Map<String, Set<String>> donors = new HashMap<>();
  private int attempts;

  FileGroups(FileTree loose, ToolFolders.Fate tools, LeftOut leftOut) {
    this.tools = tools;
    this.leftOut = leftOut;
    add(FileGroup.of("", "", loose), 0);
  }

  List<FileGroup> all() {
    return groups;
  }

  /** Returns the paths of all files, with those in an archive in its place. */
  List<String> paths() {
    return groups.stream().flatMap(group -> filesOf(group).stream()).toList();
  }

  boolean isOpened(FileGroup group, String path) {
    return opened.contains(pathOf(group, path));
  }

  /** The student's work may be in an archive that stayed shut, so no starter plays in its place. */
  void requireAllOpened() {
    if (!unopened.isEmpty()) {
      throw unopened.get(0);
    }
  }

  /**
   * Lets notebooks stand for a file that a harness wants, unless the student has written that too.
   */
  void takeNotebooksFor(WantedFile wanted) {
    Predicate<String> isCalled = path -> wanted.isCalled(TreePaths.nameOf(path));
    boolean hasFile =
        groups.stream()
            .anyMatch(
                group ->
                    group.tree().only(isCalled).paths().stream()
                        .anyMatch(path -> !Starter.isUntouched(group.tree().text(path))));
    if (!hasFile) {
      groups.replaceAll(
          group ->
              group.withNotebooks(
                  group.tree().files().size() == 1 ? isCalled.or(wanted::hasEndingOf) : isCalled));
    }
  }

  /** Returns the group that plays, with what it needs from the others, or throws the reason. */
  FileGroup choose() {
    // A notebook is a report, unless nothing else is as likely to be the student's engine.
    FileGroup.Worth best = Collections.max(groups.stream().map(FileGroup::worth).toList());
    if (best != FileGroup.Worth.OWN_ENGINE) {
      groups.replaceAll(group -> group.withMainNotebook(best));
    }
    boolean hasEngine =
        groups.stream().anyMatch(group -> group.isWorth(FileGroup.Worth.OWN_ENGINE));
    List<FileGroup> left =
        groups.stream()
            .filter(
                group ->
                    group.isWorth(hasEngine ? FileGroup.Worth.OWN_ENGINE : FileGroup.Worth.SCRIPT))
            .map(this::completed)
            .toList();
    if (left.stream().noneMatch(group -> group.isWorth(FileGroup.Worth.OWN_ENGINE))) {
      requireAllOpened();
    }
    if (left.isEmpty()) {
      throw DetectedEngine.noEngine(paths());
    }
    for (FileGroup.Worth worth : FileGroup.Worth.values()) {
      left = Narrowing.preferring(left, group -> group.isWorth(worth));
    }
    left = Narrowing.preferring(left, group -> group.archive().isEmpty());
    left =
        Narrowing.least(
            left, group -> AuxiliaryFiles.markerCount(group.archive().replace('.', '/')));
    left = Narrowing.least(left, group -> TreePaths.depth(group.archive()));
    if (left.size() > 1 && left.stream().map(FileGroup::identity).distinct().count() > 1) {
      throw DetectedEngine.severalEngines(
          left.stream().flatMap(group -> mainsOf(group).stream()).toList());
    }
    // Of two copies, the zip is the one whose fingerprint stored runs have.
    return Narrowing.preferring(left, group -> FileKinds.isZip(group.archive())).get(0);
  }

  /** Returns the student's own engines in the other groups. */
  List<String> alternativesTo(FileGroup chosen) {
    return othersThan(chosen).stream()
        .filter(group -> group.isWorth(FileGroup.Worth.OWN_ENGINE))
        .flatMap(group -> mainsOf(group).stream())
        .toList();
  }

  /** Notes why the other groups, and some files of the chosen one, do not play. */
  void noteLeftOut(FileGroup chosen, DetectedEngine engine) {
    Set<String> used = donors.getOrDefault(chosen.archive(), Set.of());
    for (FileGroup group : othersThan(chosen)) {
      boolean isAround = chosen.archive().startsWith(group.archive() + "/");
      if (group.archive().isEmpty() || isAround || used.contains(group.archive())) {
        noteFiles(group, chosen, used.contains(group.archive()));
      } else {
        leftOut.add(
            shown(group),
            switch (group.worth()) {
              case OWN_ENGINE ->
                  "holds an engine too, but " + chosen.prefix() + engine.main() + " was preferred";
              case STARTER -> "holds only an untouched starter";
              case SCRIPT, NOTHING -> "holds no engine, and nothing that the engine names";
            });
      }
    }
    IdleFiles.byFolder(chosen.tree(), engine.idle())
        .forEach(
            (path, reason) -> {
              if (!opened.contains(pathOf(chosen, path))) {
                leftOut.add(chosen.prefix() + path, reason);
              }
            });
  }

  private void noteFiles(FileGroup group, FileGroup chosen, boolean gaveFiles) {
    Set<Content> taken = gaveFiles ? Set.copyOf(chosen.tree().files().values()) : Set.of();
    for (String path : group.tree().paths()) {
      if (opened.contains(pathOf(group, path)) || taken.contains(group.tree().content(path))) {
        continue;
      }
      String other = FileKinds.isDocument(path) ? LeftOut.DOCUMENT : "is not used by the engine";
      leftOut.add(
          group.prefix() + path,
          group.finder().sources().isStarter(path) ? LeftOut.STARTER : other);
    }
  }

  private void add(FileGroup group, int depth) {
    groups.add(group);
    Set<String> named = group.finder().sources().namedFiles();
    List<String> inside =
        group.tree().paths().stream()
            .filter(path -> FileKinds.isArchive(path) || mayHoldSources(group, path))
            // An engine may open an archive of data by itself.
            .filter(
                path ->
                    !group.isWorth(FileGroup.Worth.OWN_ENGINE)
                        || !named.contains(TreePaths.nameOf(path)))
            .sorted(Comparator.comparing(FileKinds::isJar).thenComparingLong(TreePaths::depth))
            .toList();
    for (String path : inside) {
      try {
        open(group, path, depth);
      } catch (Refusal e) {
        leftOut.add(group.prefix() + path, "was not opened: " + e.reason());
        if (!FileKinds.isJar(path) || group.worth() == FileGroup.Worth.NOTHING) {
          unopened.add(e);
        }
      }
    }
  }

  private void open(FileGroup group, String path, int depth) {
    if (depth == MOST_DEPTH || ++attempts > MOST_ARCHIVES) {
      throw Refusal.ofArchive(path, "is one archive too many", "Pack everything into one zip.");
    }
    // The name of an archive that is all there is tells nothing.
    String prefix = group.prefix() + (group.tree().files().size() == 1 ? "" : path + "/");
    FileTree tree =
        FileTreeReader.read(
            archives,
            path,
            group.tree().content(path),
            tools,
            (inner, reason) -> leftOut.add(prefix + inner, reason));
    opened.add(pathOf(group, path));
    add(FileGroup.of(pathOf(group, path), prefix, tree), depth + 1);
  }

  private static boolean mayHoldSources(FileGroup group, String path) {
    return FileKinds.isJar(path)
        && !group.isWorth(FileGroup.Worth.OWN_ENGINE)
        && !group.finder().isEngine(path)
        && (group.worth() == FileGroup.Worth.NOTHING || !Jars.isInLibraryFolder(path));
  }

  /** What the first files taken name in their turn is taken in a second round. */
  private FileGroup completed(FileGroup group) {
    FileGroup whole = group;
    Set<String> used = donors.computeIfAbsent(group.archive(), first -> new HashSet<>());
    for (int round = 0; round < 2 && groups.size() > 1; round++) {
      MissingFiles missing = new MissingFiles(whole);
      FileTree tree = whole.tree();
      for (FileGroup other : othersThan(group)) {
        FileTree taken = missing.takenFrom(other);
        if (!FileKinds.isJar(other.archive())
            && !taken.files().isEmpty()
            && used.add(other.archive())) {
          tree = tree.with(taken);
        }
      }
      if (tree.files().size() == whole.tree().files().size()) {
        break;
      }
      Quota.require(tree.only(path -> !opened.contains(pathOf(group, path))));
      whole = FileGroup.of(group.archive(), group.prefix(), tree);
    }
    return whole;
  }

  private List<FileGroup> othersThan(FileGroup one) {
    return groups.stream().filter(group -> !group.archive().equals(one.archive())).toList();
  }

  private List<String> filesOf(FileGroup group) {
    return group
        .tree()
        .only(path -> !opened.contains(pathOf(group, path)))
        .under(group.prefix())
        .paths();
  }

  private static List<String> mainsOf(FileGroup group) {
    return group.finder().likeliest().stream().map(group::shown).toList();
  }

  private static String shown(FileGroup group) {
    return group.prefix().isEmpty() ? group.archive() : group.prefix().replaceFirst("/$", "");
  }

  private static String pathOf(FileGroup group, String path) {
    return group.archive().isEmpty() ? path : group.archive() + "/" + path;
  }
}
