package org.awale.referee.submission;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the file that a submission's engine starts in: a source, a jar or an engine.json. */
final class MainFile {
  private static final Predicate<String> NAMED_ENGINE = named("engine\\.[a-z]+");
  private static final Predicate<String> NAMED_MAIN = named("(main|__main__)\\.[a-z]+");

  private final FileTree tree;
  private final Sources sources;
  private final List<String> candidates;

  /** The sources in which a program starts that speaks the protocol. */
  private final Set<String> engineMains;

  MainFile(FileTree tree, Sources sources) {
    this.tree = tree;
    this.sources = sources;
    candidates =
        tree.paths().stream()
            .filter(
                path -> isSource(path) || isJson(path) || Jars.isRunnable(path, tree.content(path)))
            .toList();
    engineMains =
        sources.all().stream()
            .filter(source -> sources.isEntryPoint(source.path()) && sources.speaksProtocol(source))
            .map(Source::path)
            .collect(Collectors.toSet());
  }

  static boolean hasConventionalName(String path) {
    return NAMED_ENGINE.test(path) || NAMED_MAIN.test(path);
  }

  /** Returns the likeliest files: one, unless there is none or nothing tells them apart. */
  List<String> likeliest() {
    List<String> left =
        least(likeliestKind(least(candidates, AuxiliaryFiles::markerCount)), MainFile::depth);
    left = preferring(left, path -> isJson(path) || engineMains.contains(path));
    // A name tells the files of one folder apart, but not which of two folders is the newer.
    if (left.stream().map(FileTree::folderOf).distinct().count() > 1) {
      return left;
    }
    List<Predicate<String>> tieBreaks =
        List.of(
            MainFile::isJson,
            sources::isEntryPoint,
            NAMED_ENGINE,
            NAMED_MAIN,
            path -> !sources.isUsed(path));
    for (Predicate<String> preference : tieBreaks) {
      left = preferring(left, preference);
    }
    return left;
  }

  /** Returns the other files that the student may have meant. */
  List<String> alternativesTo(String main) {
    String folder = FileTree.folderOf(main);
    return candidates.stream()
        .filter(path -> !path.equals(main) && !AuxiliaryFiles.isTest(path) && !isStarter(path))
        .filter(path -> !(isJson(main) && path.startsWith(folder)))
        .filter(
            path ->
                isJson(path)
                    || engineMains.contains(path)
                    || (depth(path) < depth(main)
                        && (sources.isEntryPoint(path) || !isSource(path))))
        .toList();
  }

  /** A student's own engine comes before a starter, and both before a script or a library. */
  private List<String> likeliestKind(List<String> paths) {
    Predicate<String> engine =
        path ->
            engineMains.contains(path) || (NAMED_ENGINE.test(path) && sources.isEntryPoint(path));
    Predicate<String> own = engine.and(path -> !isStarter(path));
    Predicate<String> jar = path -> !isSource(path) && !isJson(path);
    // A jar may be older than the sources that it came with.
    boolean hasJava = paths.stream().anyMatch(own.and(path -> path.endsWith(".java")));
    List<Predicate<String>> kinds =
        List.of(
            own.or(MainFile::isJson).or(jar.and(NAMED_ENGINE).and(path -> !hasJava)),
            engine.or(path -> sources.at(path).filter(Source::hasUciok).isPresent()),
            jar,
            NAMED_ENGINE.or(sources::isEntryPoint));
    return kinds.stream()
        .map(kind -> paths.stream().filter(kind).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(paths);
  }

  private boolean isSource(String path) {
    return sources.at(path).isPresent();
  }

  private boolean isStarter(String path) {
    return isSource(path) && Starter.isUntouched(tree.content(path));
  }

  private static boolean isJson(String path) {
    return FileTree.nameOf(path).equals(EngineJson.NAME);
  }

  static List<String> least(List<String> paths, ToLongFunction<String> measure) {
    long least = paths.stream().mapToLong(measure).min().orElse(0);
    return paths.stream().filter(path -> measure.applyAsLong(path) == least).toList();
  }

  static long depth(String path) {
    return path.chars().filter(letter -> letter == '/').count();
  }

  private static List<String> preferring(List<String> paths, Predicate<String> preference) {
    return least(paths, path -> preference.test(path) ? 0 : 1);
  }

  private static Predicate<String> named(String regex) {
    Pattern name = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    return path -> name.matcher(FileTree.nameOf(path)).matches();
  }
}
