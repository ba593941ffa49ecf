package org.awale.referee.tournament.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.PythonImport;

/**
 * The local code that a command loads without naming it: Python's modules, what other scripts
 * require or run, and Java's default class path. Sources are searched and not run, so a name that
 * the code computes is missed. Paths start from the command's folder, unless they are absolute.
 */
final class ImportedFiles {
  private static final int MOST_FILES = 2_000;
  private static final int MOST_BYTES = 4 << 20;
  private static final String PYTHON_PATH = "PYTHONPATH=";
  private static final Pattern PYTHON = Pattern.compile("(?i)(py|python|pypy)[0-9.]*(\\.exe)?");
  private static final Pattern SCRIPT = Pattern.compile(".*\\.(js|mjs|cjs|ts|rb|pl|pm|lua)");
  private static final Pattern REQUIRE =
      Pattern.compile(
          "\\b(?:require|require_relative|import|from|dofile)[ (]*+['\"]([^'\"\\n]{1,200})");
  private static final List<String> ENDINGS =
      List.of("", ".js", ".mjs", ".cjs", ".ts", "/index.js", ".rb", ".lua");
  private static final Pattern CODE_IN_SHELL =
      Pattern.compile("(?<![\\w.-])[\\w.][\\w./-]{0,200}\\.(?:py|jar|js|mjs|sh|rb|pl|lua)\\b");
  private static final Pattern CLASS_NAME = Pattern.compile("\\b[A-Z]\\w*+");

  private final Function<String, File> locate;
  private final Set<String> found = new LinkedHashSet<>();
  private final Deque<String> unread = new ArrayDeque<>();

  /** The folders in which Python looks for a module. */
  private final Set<String> pythonPath = new LinkedHashSet<>();

  private ImportedFiles(Function<String, File> locate) {
    this.locate = locate;
  }

  /** Takes the files of code that the command names, and the way from a path to its file. */
  static Set<String> of(List<String> command, List<String> named, Function<String, File> locate) {
    ImportedFiles imported = new ImportedFiles(locate);
    named.forEach(imported::addProgram);
    Set<String> own = Set.copyOf(imported.found);
    imported.addFromFlags(command);
    while (!imported.unread.isEmpty()) {
      imported.follow(imported.unread.remove());
    }
    imported.found.removeAll(own);
    return imported.found;
  }

  private void addFromFlags(List<String> command) {
    boolean isPython = false;
    for (int i = 0; i < command.size(); i++) {
      String word = command.get(i);
      String next = i + 1 < command.size() ? command.get(i + 1) : "";
      isPython |= PYTHON.matcher(new File(word).getName()).matches();
      if (word.startsWith(PYTHON_PATH)) {
        for (String folder : word.substring(PYTHON_PATH.length()).split(File.pathSeparator, -1)) {
          pythonPath.add(folder.isEmpty() ? "" : folder + "/");
        }
      } else if (isPython && (word.equals("-m") || word.equals("-c"))) {
        pythonPath.add("");
        addImports("", word.equals("-c") ? next : "from " + next + " import __main__");
      } else if (word.equals("-c")) {
        addCodeInShell("", next);
      }
    }
  }

  private void addProgram(String path) {
    if (add(path) && path.endsWith(".py")) {
      pythonPath.add(folderOf(normalized(path)));
    }
  }

  private void follow(String path) {
    String folder = folderOf(path);
    if (path.endsWith(".jar")) {
      classPathOf(path).forEach(part -> add(folder + part));
      return;
    }
    String text = path.endsWith(".class") ? "" : read(path);
    String first = text.startsWith("#!") ? text.lines().findFirst().orElse("") : "";
    if (path.endsWith(".py") || first.contains("python")) {
      if (!path.endsWith(".py")) {
        pythonPath.add(folder);
      }
      addImports(folder, text);
    } else if (SCRIPT.matcher(path).matches()) {
      for (MatchResult name : REQUIRE.matcher(text).results().toList()) {
        ENDINGS.forEach(ending -> add(folder + name.group(1) + ending));
      }
    } else if (path.endsWith(".java")) {
      CLASS_NAME.matcher(text).results().forEach(name -> add(folder + name.group() + ".java"));
    } else if (path.endsWith(".sh") || first.endsWith("sh")) {
      addCodeInShell(folder, text);
    }
  }

  private void addImports(String folder, String source) {
    for (PythonImport each : PythonImport.in(source)) {
      List<String> bases =
          each.level() == 0
              ? List.copyOf(pythonPath)
              : List.of(folder + "../".repeat(each.level() - 1));
      for (String base : bases) {
        // Importing a module runs the packages around it too.
        String at = base;
        for (String name : each.module().isEmpty() ? new String[0] : each.module().split("/", -1)) {
          addModule(at + name);
          at += name + "/";
        }
        for (String name : each.names()) {
          addModule(at + name);
        }
      }
    }
  }

  private void addModule(String path) {
    add(path + ".py");
    add(path + "/__init__.py");
  }

  /** A script finds what it runs from the command's folder, or from its own. */
  private void addCodeInShell(String folder, String script) {
    for (MatchResult name : CODE_IN_SHELL.matcher(script).results().toList()) {
      addProgram(name.group());
      addProgram(folder + name.group());
    }
  }

  private boolean add(String written) {
    String path = normalized(written);
    return found.size() < MOST_FILES
        && locate.apply(path).isFile()
        && found.add(path)
        && unread.add(path);
  }

  private List<String> classPathOf(String jar) {
    try (JarFile file = new JarFile(locate.apply(jar), false)) {
      Manifest manifest = file.getManifest();
      String path =
          manifest == null
              ? null
              : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
      return path == null ? List.of() : List.of(path.split(" ", -1));
    } catch (IOException damaged) {
      // Java will say so when it starts.
      return List.of();
    }
  }

  private String read(String path) {
    try (InputStream in = new FileInputStream(locate.apply(path))) {
      return new String(in.readNBytes(MOST_BYTES), UTF_8).replace("\r\n", "\n");
    } catch (IOException unreadable) {
      return "";
    }
  }

  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** This is done on text, since under the C locale a Path cannot hold an accent. */
  private static String normalized(String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.replace(File.separatorChar, '/').split("/", -1)) {
      if (name.equals("..") && !names.isEmpty() && !names.getLast().matches("(\\.\\.)?")) {
        names.removeLast();
      } else if (!name.equals(".")) {
        names.add(name);
      }
    }
    return String.join("/", names);
  }
}
