package org.awale.referee.submission.detect;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.PythonImport;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** What an engine's code names and its own group of files lacks, and another may have. */
final class MissingFiles {
  private static final Pattern DECLARATION =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s++(\\w++)");
  private static final Pattern CLASS_NAME = Pattern.compile("\\b[A-Z]\\w*+");
  private static final Pattern JAVA_IMPORT =
      Pattern.compile("\\bimport\\s++(?!javax?\\.)([\\w.]++)");
  private static final int MOST_NAMES = 20_000;

  private final FileGroup group;
  private final String home;

  /** The names of files, and of folders with a "/", that are named and missing. */
  private final Set<String> missing = new HashSet<>();

  /** Every name of a file or folder in the code, and each literal path. */
  private final Set<String> mentioned = new HashSet<>();

  private boolean importsJavaLibrary;

  MissingFiles(FileGroup group) {
    this.group = group;
    String main = group.finder().likeliest().get(0);
    String folder = TreePaths.folderOf(main);
    // Java's files lie in the folders of their packages.
    String inPackage = main.endsWith(".java") ? packageFolder(main) : "";
    home =
        folder.endsWith(inPackage)
            ? folder.substring(0, folder.length() - inPackage.length())
            : folder;
    Set<String> present = new HashSet<>();
    for (Source source : group.finder().sources().all()) {
      if (source.path().startsWith(home) && !AuxiliaryFiles.isTest(source.path())) {
        scan(source, present);
      }
    }
    for (String path : group.tree().paths()) {
      present.add(TreePaths.nameOf(path));
      for (String name : path.split("/", -1)) {
        String module = name.replaceFirst("\\.py$", "");
        present.addAll(List.of(module + "/", module + ".py"));
      }
    }
    missing.removeAll(present);
  }

  /** Returns another group's files at their places in this one, if it has any that is missing. */
  FileTree takenFrom(FileGroup other) {
    // An older version has data that this one may do without, but code is needed.
    boolean onlyCode = other.isWorth(FileGroup.Worth.OWN_ENGINE);
    Optional<String> wanted =
        other.tree().paths().stream()
            .filter(path -> isMissing(path) && (!onlyCode || FileKinds.isCode(path)))
            .min(Comparator.comparingLong(TreePaths::depth));
    if (wanted.isEmpty()) {
      return new FileTree(new TreeMap<>());
    }
    String wrapper = wrapperOf(wanted.get());
    // As a file manager would, data.zip may unpack into a folder "data".
    String stem = TreePaths.nameOf(other.archive()).replaceFirst("\\..*", "") + "/";
    String inner = wanted.get().substring(wrapper.length());
    String place = mentioned.contains(stem + inner) ? home + stem : home;
    return other
        .tree()
        .only(path -> isMissing(path) || !isSpare(other, path))
        .within(wrapper)
        .under(place)
        .only(path -> !group.tree().has(path));
  }

  private static boolean isSpare(FileGroup other, String path) {
    return FileKinds.isDocument(path)
        || FileKinds.isArchive(path)
        || FileKinds.isEngineJson(path)
        || other.finder().isEngine(path);
  }

  private boolean isMissing(String path) {
    String folder = TreePaths.folderName(TreePaths.folderOf(path)) + "/";
    return (missing.contains(TreePaths.nameOf(path)) && !FileKinds.isDocument(path))
        || (path.endsWith(".py") && missing.contains(folder))
        || (importsJavaLibrary && FileKinds.isJar(path));
  }

  /** Returns the folders around a file that the code knows nothing of. */
  private String wrapperOf(String path) {
    String wrapper = TreePaths.folderOf(path);
    for (String folder : TreePaths.upFrom(wrapper)) {
      if (mentioned.contains(TreePaths.folderName(folder))) {
        wrapper = TreePaths.parentOf(folder);
      }
    }
    return wrapper;
  }

  private void scan(Source source, Set<String> present) {
    if (missing.size() + mentioned.size() + present.size() > MOST_NAMES) {
      return;
    }
    for (String literal : source.pathLiterals()) {
      missing.add(TreePaths.nameOf(literal));
      mention(literal);
    }
    String code = Source.excerpt(group.finder().sources().text(source));
    if (source.language() == Language.PYTHON) {
      for (PythonImport each : PythonImport.in(code)) {
        missing.addAll(List.of(each.top() + ".py", each.top() + "/"));
        mention(each.module());
      }
    } else if (source.language() == Language.JAVA) {
      String bare = Language.JAVA.withoutComments(code);
      found(CLASS_NAME, bare).forEach(name -> missing.add(name.group() + ".java"));
      found(DECLARATION, bare).forEach(name -> present.add(name.group(1) + ".java"));
      for (MatchResult each : found(JAVA_IMPORT, bare).toList()) {
        String path = each.group(1).replace('.', '/');
        mention(path);
        importsJavaLibrary |=
            !path.equals("static") && !group.tree().hasFolder(home + TreePaths.folderOf(path));
      }
    }
  }

  private void mention(String path) {
    mentioned.add(path);
    mentioned.addAll(List.of(path.split("/", -1)));
  }

  private String packageFolder(String main) {
    return TreePaths.folderOf(JavaSource.expectedPath(main, group.tree().text(main)));
  }

  private static Stream<MatchResult> found(Pattern pattern, String code) {
    return pattern.matcher(code).results().limit(MOST_NAMES);
  }
}
