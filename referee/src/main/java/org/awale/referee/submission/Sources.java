package org.awale.referee.submission;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The source files of a submission, and which of them use which. */
final class Sources {
  private final FileTree tree;
  private final Map<String, Source> byPath = new LinkedHashMap<>();
  private final Map<String, List<Source>> byImportName = new HashMap<>();
  private final Map<String, List<Source>> uses = new HashMap<>();
  private final Set<String> used = new HashSet<>();

  Sources(FileTree tree) {
    this.tree = tree;
    for (String path : tree.paths()) {
      Language.of(path).ifPresent(language -> add(Source.of(path, language, tree.content(path))));
    }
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
      return main.hasUciok() || NativeProgram.of(tree, this, main).hasUciok();
    }
    List<Source> parts = new ArrayList<>(List.of(main));
    Set<String> seen = new HashSet<>(Set.of(main.path()));
    for (int i = 0; i < parts.size(); i++) {
      Source part = parts.get(i);
      for (Source other : uses.getOrDefault(part.path(), List.of())) {
        // A tool that borrows the rules from a whole engine is not that engine.
        boolean borrows =
            other.hasMain() && !part.callsMain() && !MainFile.hasConventionalName(part.path());
        if (!borrows && seen.add(other.path())) {
          parts.add(other);
        }
      }
    }
    return parts.stream().anyMatch(Source::hasUciok);
  }

  private void add(Source source) {
    byPath.put(source.path(), source);
    byImportName.computeIfAbsent(source.importName(), importName -> new ArrayList<>()).add(source);
  }

  /** Of several files of one name, the nearest is meant. */
  private List<Source> referencedBy(Source source) {
    return source.references().stream()
        .flatMap(
            word ->
                byImportName.getOrDefault(word, List.of()).stream()
                    .filter(other -> other.language() == source.language())
                    .min(Comparator.comparingInt(source::distanceTo))
                    .stream())
        .filter(other -> !other.path().equals(source.path()))
        .toList();
  }
}
