package org.awale.referee.submission.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.ArchiveReader;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.Quota;
import org.awale.referee.submission.archive.ToolFolders;

/** Opens a submission's archives, and chooses among them and the loose files what plays. */
final class FileGroups {
  private static final int MOST_DEPTH = 3;
  private static final int MOST_ARCHIVES = 16;

  private final ToolFolders.Fate tools;
  private final LeftOut leftOut;
  private final ArchiveReader archives = new ArchiveReader();
  private final List<FileGroup> parts = new ArrayList<>();
  private final List<InputException> unopened = new ArrayList<>();

  /** The archives that were opened, and the parts that gave files to another, by their paths. */
  private final Set<String> opened = new HashSet<>();

  private final Map<String, Set<String>> donors = new HashMap<>();
  private int attempts;

  FileGroups(FileTree loose, ToolFolders.Fate tools, LeftOut leftOut) {
    this.tools = tools;
    this.leftOut = leftOut;
    add(FileGroup.of("", "", loose), 0);
  }

  /** Returns the part that plays, with what it needs from the others, or throws the reason. */
  FileGroup choose() {
    boolean hasEngine = parts.stream().anyMatch(part -> part.isWorth(FileGroup.Worth.OWN_ENGINE));
    List<FileGroup> left =
        parts.stream()
            .filter(
                part ->
                    part.isWorth(hasEngine ? FileGroup.Worth.OWN_ENGINE : FileGroup.Worth.SCRIPT))
            .map(this::completed)
            .toList();
    // The student's work may be in the archive that stayed shut, so no starter plays in its place.
    if (!unopened.isEmpty()
        && left.stream().noneMatch(part -> part.isWorth(FileGroup.Worth.OWN_ENGINE))) {
      throw unopened.get(0);
    }
    if (left.isEmpty()) {
      throw DetectedEngine.noEngine(
          parts.stream().flatMap(part -> filesOf(part).stream()).toList());
    }
    for (FileGroup.Worth worth : FileGroup.Worth.values()) {
      left = MainFile.least(left, part -> part.isWorth(worth) ? 0 : 1);
    }
    left = MainFile.least(left, part -> part.archive().isEmpty() ? 0 : 1);
    left =
        MainFile.least(left, part -> AuxiliaryFiles.markerCount(part.archive().replace('.', '/')));
    left = MainFile.least(left, part -> MainFile.depth(part.archive()));
    if (left.size() > 1 && left.stream().map(FileGroup::identity).distinct().count() > 1) {
      throw DetectedEngine.severalEngines(
          left.stream().flatMap(part -> mainsOf(part).stream()).toList());
    }
    // Of two copies, the zip is the one that release 1.0.0 opened.
    return MainFile.least(left, part -> part.archive().matches("(?i).*\\.zip") ? 0 : 1).get(0);
  }

  /** Returns the student's own engines in the other parts. */
  List<String> alternativesTo(FileGroup chosen) {
    return othersThan(chosen).stream()
        .filter(part -> part.isWorth(FileGroup.Worth.OWN_ENGINE))
        .flatMap(part -> mainsOf(part).stream())
        .toList();
  }

  /** Notes why the other parts, and some files of the chosen one, do not play. */
  void noteLeftOut(FileGroup chosen, DetectedEngine layout) {
    Set<String> used = donors.getOrDefault(chosen.archive(), Set.of());
    for (FileGroup part : othersThan(chosen)) {
      boolean isAround = chosen.archive().startsWith(part.archive() + "/");
      if (part.archive().isEmpty() || isAround || used.contains(part.archive())) {
        noteFiles(part, chosen, used.contains(part.archive()));
      } else {
        leftOut.add(
            shown(part),
            switch (part.worth()) {
              case OWN_ENGINE ->
                  "holds an engine too, but " + chosen.prefix() + layout.main() + " was preferred";
              case STARTER -> "holds only an untouched starter";
              case SCRIPT, NOTHING -> "holds no engine, and nothing that the engine names";
            });
      }
    }
    IdleFiles.byFolder(chosen.tree(), layout.idle())
        .forEach(
            (path, reason) -> {
              if (!opened.contains(pathOf(chosen, path))) {
                leftOut.add(chosen.prefix() + path, reason);
              }
            });
  }

  private void noteFiles(FileGroup part, FileGroup chosen, boolean gaveFiles) {
    Set<String> taken = gaveFiles ? Set.copyOf(chosen.tree().files().values()) : Set.of();
    for (String path : part.tree().paths()) {
      if (opened.contains(pathOf(part, path)) || taken.contains(part.tree().content(path))) {
        continue;
      }
      String other = FileKinds.isDocument(path) ? LeftOut.DOCUMENT : "is not used by the engine";
      leftOut.add(
          part.prefix() + path, part.finder().sources().isStarter(path) ? LeftOut.STARTER : other);
    }
  }

  private void add(FileGroup part, int depth) {
    parts.add(part);
    Set<String> named = part.finder().sources().namedFiles();
    List<String> inside =
        part.tree().paths().stream()
            .filter(path -> FileKinds.isArchive(path) || mayHoldSources(part, path))
            // An engine may open an archive of data by itself.
            .filter(
                path ->
                    !part.isWorth(FileGroup.Worth.OWN_ENGINE)
                        || !named.contains(FileTree.nameOf(path)))
            .sorted(Comparator.comparing(FileKinds::isJar).thenComparingLong(MainFile::depth))
            .toList();
    for (String path : inside) {
      try {
        open(part, path, depth);
      } catch (InputException e) {
        String reason = String.valueOf(e.getMessage()).replace(Text.quoted(path) + ": ", "");
        reason = reason.replace(Text.quoted(path), "it").replaceFirst("\\. [A-Z].*|\\.$", "");
        leftOut.add(part.prefix() + path, "was not opened: " + reason);
        if (!FileKinds.isJar(path) || part.worth() == FileGroup.Worth.NOTHING) {
          unopened.add(e);
        }
      }
    }
  }

  private void open(FileGroup part, String path, int depth) {
    if (depth == MOST_DEPTH || ++attempts > MOST_ARCHIVES) {
      throw new InputException(
          Text.quoted(path) + " is one archive too many. Pack everything into one zip.");
    }
    // The name of an archive that is all there is tells nothing.
    String prefix = part.prefix() + (part.tree().files().size() == 1 ? "" : path + "/");
    FileTree tree =
        FileTreeReader.read(
            archives,
            path,
            part.tree().content(path),
            tools,
            (inner, reason) -> leftOut.add(prefix + inner, reason));
    opened.add(pathOf(part, path));
    add(FileGroup.of(pathOf(part, path), prefix, tree), depth + 1);
  }

  private static boolean mayHoldSources(FileGroup part, String path) {
    return FileKinds.isJar(path)
        && !part.isWorth(FileGroup.Worth.OWN_ENGINE)
        && !part.finder().isEngine(path)
        && (part.worth() == FileGroup.Worth.NOTHING || !Jars.isInLibraryFolder(path));
  }

  /** What the first files taken name in their turn is taken in a second round. */
  private FileGroup completed(FileGroup part) {
    FileGroup whole = part;
    Set<String> used = donors.computeIfAbsent(part.archive(), first -> new HashSet<>());
    for (int round = 0; round < 2 && parts.size() > 1; round++) {
      MissingFiles missing = new MissingFiles(whole);
      FileTree tree = whole.tree();
      for (FileGroup other : othersThan(part)) {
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
      Quota.require(tree.only(path -> !opened.contains(pathOf(part, path))));
      whole = FileGroup.of(part.archive(), part.prefix(), tree);
    }
    return whole;
  }

  private List<FileGroup> othersThan(FileGroup one) {
    return parts.stream().filter(part -> !part.archive().equals(one.archive())).toList();
  }

  private List<String> filesOf(FileGroup part) {
    return part.tree()
        .only(path -> !opened.contains(pathOf(part, path)))
        .under(part.prefix())
        .paths();
  }

  private static List<String> mainsOf(FileGroup part) {
    return part.finder().likeliest().stream().map(path -> part.prefix() + path).toList();
  }

  private static String shown(FileGroup part) {
    return part.prefix().isEmpty() ? part.archive() : part.prefix().replaceFirst("/$", "");
  }

  private static String pathOf(FileGroup part, String path) {
    return part.archive().isEmpty() ? path : part.archive() + "/" + path;
  }
}
