package org.awale.referee.submission.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** The source files of a submission, and which of them use which. */
final class Sources {
  private static final int MOST_NAMESAKES = 200;

  private final FileTree tree;
  private final Map<String, Source> byPath = new LinkedHashMap<>();
  private final Map<String, List<Source>> byImportName = new HashMap<>();
  private final Map<String, List<Source>> uses = new HashMap<>();
  private final Set<String> used = new HashSet<>();
  private final Set<String> starters = new HashSet<>();

  Sources(FileTree tree) {
    this.tree = tree;
    Map<String, Language> languages = new LinkedHashMap<>();
    tree.paths().forEach(path -> Language.of(path).ifPresent(found -> languages.put(path, found)));
    Set<String> names = new HashSet<>();
    tree.paths().forEach(path -> names.add(TreePaths.nameOf(path)));
    languages.forEach((path, language) -> names.add(Source.importName(path, language)));
    languages.forEach((path, language) -> add(Source.of(path, language, tree.text(path), names)));
    for (Source source : byPath.values()) {
      List<Source> others = referencedBy(source);
      uses.put(source.path(), others);
      if (!AuxiliaryFiles.isTest(source.path())) {
        others.forEach(other -> used.add(other.path()));
      }
    }
  }

  List<Source> all() {
    return List.copyOf(byPath.values());
  }

  Optional<Source> at(String path) {
    return Optional.ofNullable(byPath.get(path));
  }

  String text(Source source) {
    return tree.text(source.path());
  }

  boolean isStarter(String path) {
    return starters.contains(path);
  }

  /** Returns the names of the files that strings in the code name. */
  Set<String> namedFiles() {
    return byPath.values().stream()
        .flatMap(source -> source.pathLiterals().stream())
        .map(TreePaths::nameOf)
        .collect(Collectors.toSet());
  }

  /** Tells whether a file other than a test imports, names or includes it. */
  boolean isUsed(String path) {
    return used.contains(path);
  }

  /** Tells whether a program can start in a file. */
  boolean isEntryPoint(String path) {
    return at(path)
        .filter(file -> file.hasMain() || (file.hasTopLevelCode() && !isUsed(path)))
        .isPresent();
  }

  /** Tells whether any file of the program that starts in a file contains {@code uciok}. */
  boolean speaksProtocol(Source main) {
    if (main.language().isNative()) {
      return main.hasUciok()
          || NativeProgram.of(tree, this, main).hasUciok()
          || NativeProgram.unitsInTheOtherLanguage(tree, this, main).stream()
              .anyMatch(path -> at(path).filter(Source::hasUciok).isPresent());
    }
    List<Source> files = new ArrayList<>(List.of(main));
    Set<String> seen = new HashSet<>(Set.of(main.path()));
    for (int i = 0; i < files.size(); i++) {
      Source file = files.get(i);
      boolean isLauncher = file.callsMain() || MainFileFinder.hasConventionalName(file.path());
      for (Source other : uses.getOrDefault(file.path(), List.of())) {
        // A tool that borrows the rules from a whole engine is not that engine.
        boolean borrows = other.hasMain() && !isLauncher;
        if (!borrows && seen.add(other.path())) {
          files.add(other);
        }
      }
    }
    return files.stream().anyMatch(Source::hasUciok);
  }

  private void add(Source source) {
    byPath.put(source.path(), source);
    if (source.hasUciok() && Starter.isUntouched(text(source))) {
      starters.add(source.path());
    }
    byImportName.computeIfAbsent(source.importName(), importName -> new ArrayList<>()).add(source);
  }

  /** Of several files of one name, the nearest is meant. */
  private List<Source> referencedBy(Source source) {
    return source.references().stream()
        .flatMap(
            word ->
                byImportName.getOrDefault(word, List.of()).stream()
                    .limit(MOST_NAMESAKES)
                    .filter(other -> other.language() == source.language())
                    .min(Comparator.comparingInt(source::distanceTo))
                    .stream())
        .filter(other -> !other.path().equals(source.path()))
        .toList();
  }
}
