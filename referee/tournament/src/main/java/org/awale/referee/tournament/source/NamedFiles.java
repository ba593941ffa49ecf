package org.awale.referee.tournament.source;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;

/**
 * The files that a command names or imports, and their hashes. An interpreter on the PATH is not
 * among them.
 */
final class NamedFiles {
  private static final Pattern CODE =
      Pattern.compile(".*\\.(jar|class|java|py|js|mjs|sh|rb|pl|lua|dll|exe)");
  private static final Set<String> CLASS_PATH_FLAGS = Set.of("-cp", "-classpath", "--class-path");
  private static final String MISSING = "missing";

  /** A file under the name that the command gives it. */
  private record Named(File path, boolean isCode, String stamp, String hash) {
    /** Only a touched file is read again. */
    boolean hasChanged() {
      return !stampOf(path).equals(stamp) && !hashOf(path).equals(hash);
    }
  }

  private final Map<String, Named> files = new TreeMap<>();
  private final List<String> command;
  private final Path dir;
  private boolean scanned;
  private boolean dataChanged;

  NamedFiles(List<String> command, Path dir) {
    this.command = command;
    this.dir = dir;
  }

  /** Returns the hashes of those words that name a file. */
  static Map<String, String> among(Collection<String> words, Path dir) {
    NamedFiles named = new NamedFiles(List.of(), dir.toAbsolutePath());
    words.forEach(named::addArgument);
    named.scanned = true;
    return named.hashes();
  }

  synchronized Map<String, String> hashes() {
    if (!scanned) {
      scan();
      scanned = true;
    }
    Map<String, String> hashes = new TreeMap<>();
    files.forEach((name, file) -> hashes.put(EngineSource.FILE_ASPECT + name, file.hash));
    return hashes;
  }

  /** Names a file of code that differs from when it was hashed. */
  synchronized Optional<String> rebuilt() {
    return changed(true);
  }

  /** Names any other file that does, once. The engine may have written it itself. */
  synchronized Optional<String> takeChangedData() {
    Optional<String> file = dataChanged ? Optional.empty() : changed(false);
    dataChanged |= file.isPresent();
    return file;
  }

  private Optional<String> changed(boolean isCode) {
    return files.entrySet().stream()
        .filter(named -> named.getValue().isCode == isCode && named.getValue().hasChanged())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private void scan() {
    String program = command.get(0);
    if (Programs.isPath(program) && !isInterpreter(program)) {
      add(program, Programs.withExtension(locate(program)), true);
    }
    for (int i = 1; i < command.size(); i++) {
      String word = command.get(i);
      if (CLASS_PATH_FLAGS.contains(command.get(i - 1))) {
        Arrays.stream(word.split(File.pathSeparator, -1)).forEach(this::addClassPathPart);
      } else {
        addArgument(word.startsWith("-") ? word.substring(word.indexOf('=') + 1) : word);
      }
    }
    // A program on the PATH that is given no code to run is the engine itself.
    if (!Programs.isInterpreter(new File(program).getName())
        && files.values().stream().noneMatch(Named::isCode)) {
      Programs.onPath(new File(program).getName())
          .ifPresent(path -> add(program, path.toFile(), true));
    }
    if (runsClassFromItsFolder()) {
      addClassPathPart(".");
    }
    List<String> code =
        files.entrySet().stream()
            .filter(file -> file.getValue().isCode)
            .map(Map.Entry::getKey)
            .toList();
    ImportedFiles.of(command, code, this::locate).forEach(path -> add(path, true));
  }

  /** Given no class path, Java takes the folder that it runs in. */
  private boolean runsClassFromItsFolder() {
    return new File(command.get(0)).getName().matches("java(\\.exe)?")
        && command.stream().noneMatch(CLASS_PATH_FLAGS::contains)
        && command.stream().anyMatch(word -> locate(word.replace('.', '/') + ".class").isFile());
  }

  /** A program that is on the PATH is an interpreter only if something follows for it to run. */
  private boolean isInterpreter(String program) {
    File file = new File(program);
    return command.size() > 1
        && Programs.onPath(file.getName()).filter(found -> found.toFile().equals(file)).isPresent();
  }

  /** An empty file or a log is the engine's output, not part of it. */
  private void addArgument(String word) {
    File file = locate(word);
    boolean isCode = CODE.matcher(word).matches() || Programs.isExecutable(file);
    if (isCode || (file.isFile() && file.length() > 0 && !word.endsWith(".log"))) {
      add(word, isCode);
    }
  }

  private void addClassPathPart(String part) {
    boolean allJars = part.endsWith("*");
    File place = locate(allJars ? part.substring(0, part.length() - 1) : part);
    if (!place.isDirectory()) {
      add(part, true);
      return;
    }
    try (Stream<Path> inside = Files.walk(place.toPath(), allJars ? 1 : Integer.MAX_VALUE)) {
      inside
          .filter(file -> file.toString().endsWith(allJars ? ".jar" : ".class"))
          .forEach(
              file ->
                  add(
                      new File(part).isAbsolute()
                          ? file.toString()
                          : dir.relativize(file).toString(),
                      true));
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(
          "cannot list the class path's folder " + place + ": " + e.getMessage(), e);
    }
  }

  private void add(String word, boolean isCode) {
    add(word, locate(word), isCode);
  }

  private void add(String word, File path, boolean isCode) {
    files.put(word, new Named(path, isCode, stampOf(path), hashOf(path)));
  }

  private File locate(String word) {
    return new File(word).isAbsolute() ? new File(word) : new File(dir.toFile(), word);
  }

  private static String stampOf(File path) {
    return path.length() + "@" + path.lastModified();
  }

  private static String hashOf(File path) {
    try {
      return path.isFile() ? Hashes.ofFile(path.toPath()) : MISSING;
    } catch (IOException e) {
      return MISSING;
    }
  }
}
