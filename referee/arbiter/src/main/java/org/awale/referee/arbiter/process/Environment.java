package org.awale.referee.arbiter.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.arbiter.text.Windows;
import org.jspecify.annotations.Nullable;

/**
 * Programs and libraries that builds and engines get before the machine's own: a virtual
 * environment, a conda prefix or a Python of the user's. Reading one runs nothing of it.
 *
 * @param folder null for the machine's own programs
 * @param programs the folders that come first on the PATH
 * @param parts the files and folders that a sandbox has to see of it
 */
public record Environment(
    @Nullable Path folder, List<Path> programs, Map<String, String> variables, List<Path> parts) {
  public static final Environment NONE = new Environment(null, List.of(), Map.of(), List.of());

  private static final String VENV_MARK = "pyvenv.cfg";
  private static final String CONDA_MARK = "conda-meta";
  private static final String NO_USER_SITE = "PYTHONNOUSERSITE";
  private static final Pattern HOME = Pattern.compile("(?m)^home *= *(/[^\\x00\\r\\n]*?) *$");

  /** People keep other things in such a folder too, and conda keeps its passwords there. */
  private static final String VENV_PARTS = "bin|lib(64)?|include|share|pyvenv\\.cfg";

  private static final String CONDA_PARTS =
      "s?bin|lib(64|exec)?|include|share|etc|ssl|opt|go|compiler_compat|.*-conda.*-linux-.*";

  private static final String PYTHON = "(python|pypy)[0-9.t]*";

  /** The libraries that start a thread for each core of the machine, unless they are told. */
  private static final List<String> THREAD_POOLS =
      List.of("OMP", "OPENBLAS", "MKL", "BLIS", "NUMEXPR", "NUMBA", "RAYON");

  public static boolean isAt(Path folder) {
    return Files.isRegularFile(folder.resolve(VENV_MARK))
        || Files.isDirectory(folder.resolve(CONDA_MARK));
  }

  /** Reads a virtual environment or a conda prefix, or says why a folder is none that works. */
  public static Environment at(Path named) {
    Path folder = named.toAbsolutePath().normalize();
    if (!isAt(folder)) {
      throw new InputException(whyNone(folder));
    }
    boolean isVenv = Files.isRegularFile(folder.resolve(VENV_MARK));
    List<Path> programs =
        Windows.isHost()
            ? List.of(folder.resolve("Scripts"), folder, folder.resolve("Library/bin"))
            : List.of(folder.resolve("bin"));
    Environment found =
        new Environment(
            folder,
            programs,
            Map.of(isVenv ? "VIRTUAL_ENV" : "CONDA_PREFIX", folder.toString(), NO_USER_SITE, "1"),
            within(folder, isVenv ? VENV_PARTS : CONDA_PARTS));
    return isVenv ? found.seeing(found.basePython(folder)) : found;
  }

  /** Returns the environment in which an interpreter is the usual one. */
  public static Environment of(Path python) {
    Path bin = Objects.requireNonNull(python.getParent());
    if (isAt(bin.resolve("..").normalize())) {
      return at(bin.resolve("..").normalize());
    }
    // That folder is on every PATH, and in the first place it would hide this JDK.
    return real(bin).equals(Path.of("/usr/bin"))
        ? NONE
        : new Environment(bin.getParent(), List.of(bin), Map.of(), installationOf(python));
  }

  /** Adds what {@code pip install --user} has put into a folder below a base. */
  public Environment withUserPackages(Path base, Path packages) {
    Map<String, String> more = new TreeMap<>(variables);
    more.remove(NO_USER_SITE);
    more.put("PYTHONUSERBASE", base.toString());
    return new Environment(folder, programs, more, parts).seeing(List.of(packages));
  }

  /** Has numerical libraries compute on one thread, as suits an engine that has one core. */
  public Environment onOneCore() {
    Map<String, String> more = new TreeMap<>(variables);
    THREAD_POOLS.forEach(pool -> more.put(pool + "_NUM_THREADS", "1"));
    Stream.of("TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS", "VECLIB_MAXIMUM_THREADS")
        .forEach(name -> more.put(name, "1"));
    return new Environment(folder, programs, more, parts);
  }

  /** Returns its own program of a name. On Windows, Python 3 is called python. */
  public Optional<Path> program(String name) {
    String own = Windows.isHost() && name.equals("python3") ? "python" : name;
    return programs.stream()
        .filter(each -> !Programs.isPath(name))
        .map(each -> Programs.withExtension(new File(each.toFile(), own)))
        .filter(Programs::isExecutable)
        .map(File::toPath)
        .findFirst();
  }

  /** Returns a command that is to run unconfined in it. */
  public ProcessBuilder process(List<String> command) {
    List<String> words = new ArrayList<>(command);
    program(words.get(0)).ifPresent(own -> words.set(0, own.toString()));
    ProcessBuilder builder = new ProcessBuilder(words);
    builder.environment().putAll(variables);
    if (!programs.isEmpty()) {
      // Only getenv ignores the case of a name, which on Windows is Path.
      String usual = Objects.requireNonNullElse(System.getenv("PATH"), "");
      builder.environment().keySet().removeIf("PATH"::equalsIgnoreCase);
      builder.environment().put("PATH", searchPath() + usual);
    }
    return builder;
  }

  /** Returns what goes before a PATH, with a separator after each folder. */
  public String searchPath() {
    return programs.stream().map(each -> each + File.pathSeparator).collect(Collectors.joining());
  }

  /** Returns a text that changes when a package is installed, upgraded or removed; "" for none. */
  public String packages() {
    if (folder == null) {
      return "";
    }
    Stream<Path> ofPython =
        Stream.concat(
            within(folder.resolve("lib"), PYTHON).stream(), Stream.of(folder.resolve("Lib")));
    return folder
        + Stream.concat(
                Stream.of(folder.resolve(CONDA_MARK)),
                ofPython.map(lib -> lib.resolve("site-packages")))
            .flatMap(list -> within(list, ".*\\.(json|dist-info|egg-info)").stream())
            .map(each -> " " + each.getFileName())
            .collect(Collectors.joining());
  }

  private Environment seeing(List<Path> more) {
    return new Environment(
        folder, programs, variables, Stream.concat(parts.stream(), more.stream()).toList());
  }

  /** A virtual environment has only a link to its interpreter, or a copy without the library. */
  private List<Path> basePython(Path venv) {
    Path python =
        program("python3")
            .orElseThrow(
                () ->
                    new InputException(
                        "the virtual environment "
                            + venv
                            + " has no python3 that can run, as happens when it is copied from another machine or its Python is removed. Make it anew with `python3 -m venv`."));
    List<Path> found = new ArrayList<>(installationOf(python));
    Matcher home = HOME.matcher(TextFiles.read(venv.resolve(VENV_MARK), 1));
    if (home.find()) {
      found.addAll(installationAt(Path.of(home.group(1), "..").normalize()));
    }
    return found;
  }

  private static List<Path> installationOf(Path python) {
    Path program = real(python);
    List<Path> parts = installationAt(program.resolveSibling("..").normalize());
    return parts.stream().anyMatch(program::startsWith)
        ? Stream.concat(parts.stream(), Stream.of(python)).toList()
        : parts;
  }

  /** Returns what Python needs of a prefix, and nothing unless a Python is installed there. */
  private static List<Path> installationAt(Path prefix) {
    // A prefix such as ~ or ~/.local holds much else, in each of its folders.
    List<Path> own =
        within(prefix, "bin|lib(64)?|include").stream()
            .flatMap(folder -> within(folder, PYTHON + "|lib.*\\.so[.0-9]*").stream())
            .toList();
    if (own.stream().noneMatch(lib -> Files.isRegularFile(lib.resolve("os.py")))) {
      return List.of();
    }
    // Conda's packages keep their programs and data all over its prefix.
    return isAt(prefix) ? within(prefix, CONDA_PARTS) : own;
  }

  /** Lists a folder, without the links that lead out of it, which could show any other file. */
  private static List<Path> within(Path folder, String names) {
    String[] all = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
    return Stream.of(all)
        .filter(Pattern.compile(names).asMatchPredicate())
        .sorted()
        .map(folder::resolve)
        .filter(child -> Files.exists(child) && real(child).startsWith(real(folder)))
        .toList();
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new InputException("cannot read " + path + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  private static String whyNone(Path folder) {
    for (Path above = folder.getParent(); above != null; above = above.getParent()) {
      if (Files.exists(folder) && isAt(above)) {
        return folder + " is only a part of an environment. Name " + above + ".";
      }
    }
    return (Files.exists(folder)
            ? folder + " is neither a virtual environment nor a conda prefix."
            : "there is no environment " + folder + ".")
        + " Name a folder that `python3 -m venv` has made, or one that `conda env list` shows.";
  }
}
