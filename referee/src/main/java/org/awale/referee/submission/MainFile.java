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

  private final Bundle bundle;
  private final Sources sources;
  private final List<String> candidates;

  /** The sources in which a program starts that speaks the protocol. */
  private final Set<String> speakers;

  MainFile(Bundle bundle, Sources sources) {
    this.bundle = bundle;
    this.sources = sources;
    candidates =
        bundle.paths().stream()
            .filter(
                path ->
                    isSource(path) || isJson(path) || Jars.isRunnable(path, bundle.content(path)))
            .toList();
    speakers =
        sources.all().stream()
            .filter(source -> sources.starts(source.path()) && sources.speaks(source))
            .map(Source::path)
            .collect(Collectors.toSet());
  }

  static boolean isUsual(String path) {
    return NAMED_ENGINE.test(path) || NAMED_MAIN.test(path);
  }

  /** Returns the likeliest files: one, unless there is none or nothing tells them apart. */
  List<String> likeliest() {
    List<String> left =
        least(likeliestKind(least(candidates, AuxiliaryFiles::signs)), MainFile::depth);
    left = preferring(left, path -> isJson(path) || speakers.contains(path));
    // A name tells the files of one folder apart, but not which of two folders is the newer.
    if (left.stream().map(Bundle::folderOf).distinct().count() > 1) {
      return left;
    }
    List<Predicate<String>> signs =
        List.of(
            MainFile::isJson,
            sources::starts,
            NAMED_ENGINE,
            NAMED_MAIN,
            path -> !sources.isUsed(path));
    for (Predicate<String> sign : signs) {
      left = preferring(left, sign);
    }
    return left;
  }

  /** Returns the other files that the student may have meant. */
  List<String> rivalsOf(String main) {
    String folder = Bundle.folderOf(main);
    return candidates.stream()
        .filter(path -> !path.equals(main) && !AuxiliaryFiles.isTest(path) && !isStarter(path))
        .filter(path -> !(isJson(main) && path.startsWith(folder)))
        .filter(
            path ->
                isJson(path)
                    || speakers.contains(path)
                    || (depth(path) < depth(main) && (sources.starts(path) || !isSource(path))))
        .toList();
  }

  /** A student's own engine comes before a starter, and both before a script or a library. */
  private List<String> likeliestKind(List<String> paths) {
    Predicate<String> engine =
        path -> speakers.contains(path) || (NAMED_ENGINE.test(path) && sources.starts(path));
    Predicate<String> own = engine.and(path -> !isStarter(path));
    Predicate<String> jar = path -> !isSource(path) && !isJson(path);
    // A jar may be older than the sources that it came with.
    boolean hasJava = paths.stream().anyMatch(own.and(path -> path.endsWith(".java")));
    List<Predicate<String>> kinds =
        List.of(
            own.or(MainFile::isJson).or(jar.and(NAMED_ENGINE).and(path -> !hasJava)),
            engine.or(path -> sources.at(path).filter(Source::greets).isPresent()),
            jar,
            NAMED_ENGINE.or(sources::starts));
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
    return isSource(path) && Starter.isUntouched(bundle.content(path));
  }

  private static boolean isJson(String path) {
    return Bundle.nameOf(path).equals(EngineJson.NAME);
  }

  static List<String> least(List<String> paths, ToLongFunction<String> measure) {
    long least = paths.stream().mapToLong(measure).min().orElse(0);
    return paths.stream().filter(path -> measure.applyAsLong(path) == least).toList();
  }

  static long depth(String path) {
    return path.chars().filter(letter -> letter == '/').count();
  }

  private static List<String> preferring(List<String> paths, Predicate<String> sign) {
    return least(paths, path -> sign.test(path) ? 0 : 1);
  }

  private static Predicate<String> named(String regex) {
    Pattern name = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    return path -> name.matcher(Bundle.nameOf(path)).matches();
  }
}
