package org.awale.referee.submission.detect;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** Finds the file that a submission's engine starts in: a source, a jar or an engine.json. */
public final class MainFileFinder {
  private static final Predicate<String> NAMED_ENGINE = named("engine\\.[a-z]+");
  private static final Predicate<String> NAMED_MAIN = named("(main|__main__)\\.[a-z]+");
  private static final Pattern TEST_FOLDER = Pattern.compile("(?i)(?<![^/])tests?/");

  /** Following a program through its files takes long, so only the likeliest are followed. */
  private static final int MOST_FOLLOWED = 30;

  private final FileTree tree;
  private final Sources sources;
  private final List<String> candidates;

  /** The sources in which a program starts that speaks the protocol. */
  private final Set<String> engineMains;

  private final List<String> likeliest;

  public MainFileFinder(FileTree files) {
    tree = files.converted(SourceEncoding::readable);
    sources = new Sources(tree);
    boolean hasJavaProgram =
        tree.paths().stream()
            .anyMatch(
                path -> path.endsWith(".java") && isSource(path) && sources.isEntryPoint(path));
    List<String> found =
        tree.paths().stream()
            .filter(
                path ->
                    isSource(path)
                        || (FileKinds.isEngineJson(path)
                            && !EngineJson.namesOnlyProtocol(path, tree))
                        || (Jars.isRunnable(path, tree.content(path))
                            && !Jars.isLibrary(path, tree.content(path), hasJavaProgram)))
            .toList();
    // A Makefile alone may build a language that is not known here.
    candidates = found.isEmpty() ? tree.only(FileKinds::isMakefile).paths() : found;
    List<Source> entryPoints =
        sources.all().stream()
            .filter(source -> sources.isEntryPoint(source.path()))
            .sorted(Comparator.comparingLong(source -> TreePaths.depth(source.path())))
            .sorted(Comparator.comparing(source -> !hasConventionalName(source.path())))
            .toList();
    engineMains =
        Stream.concat(
                entryPoints.stream().filter(Source::hasUciok),
                entryPoints.stream().limit(MOST_FOLLOWED).filter(sources::speaksProtocol))
            .map(Source::path)
            .collect(Collectors.toSet());
    likeliest = choose();
  }

  Sources sources() {
    return sources;
  }

  /** Tells whether a file starts an engine, and not merely a script. */
  boolean isEngine(String path) {
    return engineMains.contains(path)
        || (NAMED_ENGINE.test(path) && sources.isEntryPoint(path))
        || (!isSource(path) && candidates.contains(path) && !FileKinds.isMakefile(path));
  }

  static boolean hasConventionalName(String path) {
    return NAMED_ENGINE.test(path) || NAMED_MAIN.test(path);
  }

  /** Returns the likeliest files: one, unless there is none or nothing tells them apart. */
  public List<String> likeliest() {
    return likeliest;
  }

  private List<String> choose() {
    List<String> left = Narrowing.least(withoutStartersThatGiveWay(), AuxiliaryFiles::markerCount);
    left = Narrowing.least(likeliestKind(left), TreePaths::depth);
    left =
        Narrowing.preferring(
            left, path -> FileKinds.isEngineJson(path) || engineMains.contains(path));
    // A name tells the files of one folder apart, but not which of two folders is the newer.
    if (left.stream().map(TreePaths::folderOf).distinct().count() > 1) {
      return left;
    }
    List<Predicate<String>> tieBreaks =
        List.of(
            FileKinds::isEngineJson,
            sources::isEntryPoint,
            NAMED_ENGINE,
            NAMED_MAIN,
            path -> !sources.isUsed(path));
    for (Predicate<String> preference : tieBreaks) {
      left = Narrowing.preferring(left, preference);
    }
    return left.size() > MOST_FOLLOWED
        ? left
        : Narrowing.preferring(left, path -> Makefile.names(tree, path));
  }

  /** A starter gives way to the student's own engine or jar, wherever that lies. */
  private List<String> withoutStartersThatGiveWay() {
    boolean hasOwn =
        candidates.stream().anyMatch(this::isStarter)
            && candidates.stream()
                .filter(path -> !isStarter(path) && !AuxiliaryFiles.isTest(path))
                .filter(path -> !TEST_FOLDER.matcher(path).find())
                .filter(path -> engineMains.contains(path) || FileKinds.isJar(path))
                .limit(MOST_FOLLOWED)
                .anyMatch(path -> isSource(path) || Jars.isOwnEngine(path, tree.content(path)));
    return hasOwn ? candidates.stream().filter(path -> !isStarter(path)).toList() : candidates;
  }

  /** Returns the other files that the student may have meant. */
  List<String> alternativesTo(String main) {
    String folder = TreePaths.folderOf(main);
    return candidates.stream()
        .filter(path -> !path.equals(main) && !AuxiliaryFiles.isTest(path) && !isStarter(path))
        .filter(path -> !(FileKinds.isEngineJson(main) && path.startsWith(folder)))
        .filter(
            path ->
                FileKinds.isEngineJson(path)
                    || engineMains.contains(path)
                    || (TreePaths.depth(path) < TreePaths.depth(main)
                        && (sources.isEntryPoint(path) || !isSource(path))))
        .toList();
  }

  /** A student's own engine comes before a starter, and both before a script or a library. */
  private List<String> likeliestKind(List<String> paths) {
    Predicate<String> engine =
        path ->
            engineMains.contains(path) || (NAMED_ENGINE.test(path) && sources.isEntryPoint(path));
    Predicate<String> own = engine.and(path -> !isStarter(path));
    Predicate<String> jar = path -> !isSource(path) && !FileKinds.isEngineJson(path);
    // A jar may be older than the sources that it came with.
    boolean hasJava = paths.stream().anyMatch(own.and(path -> path.endsWith(".java")));
    List<Predicate<String>> kinds =
        List.of(
            own.or(FileKinds::isEngineJson).or(jar.and(NAMED_ENGINE).and(path -> !hasJava)),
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
    return sources.isStarter(path);
  }

  private static Predicate<String> named(String regex) {
    Pattern name = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    return path -> name.matcher(TreePaths.nameOf(path)).matches();
  }
}
