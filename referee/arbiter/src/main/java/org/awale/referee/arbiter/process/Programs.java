package org.awale.referee.arbiter.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.text.Windows;

/** Finds the file that a command's first word stands for, as a shell would. */
public final class Programs {
  private static final Pattern INTERPRETER =
      Pattern.compile("java|python[0-9.]*|pypy[0-9.]*|node|(ba|da)?sh|env|ruby|perl|dotnet");

  private static final Pattern WINDOWS_INTERPRETER =
      Pattern.compile("(?i)(py|cmd|powershell|pwsh|" + INTERPRETER.pattern() + ")(\\.exe)?");

  private Programs() {}

  public static boolean isInterpreter(String name) {
    return (Windows.isHost() ? WINDOWS_INTERPRETER : INTERPRETER).matcher(name).matches();
  }

  /** On Windows, Java calls every file executable. */
  public static boolean isExecutable(File file) {
    return file.isFile()
        && (Windows.isHost() ? WindowsPrograms.hasExtension(file.getName()) : file.canExecute());
  }

  /** Returns the file that a program's path stands for. On Windows it may lack its extension. */
  public static File withExtension(File path) {
    return Windows.isHost() ? WindowsPrograms.at(path).orElse(path) : path;
  }

  public static Optional<Path> onPath(String name) {
    return Windows.isHost() && name.equals("python3")
        ? WindowsPython.find()
        : allOnPath(name).findFirst();
  }

  static Stream<Path> allOnPath(String name) {
    // On Windows the variable is Path, and only this form of getenv ignores case.
    String folders = Objects.requireNonNullElse(System.getenv("PATH"), "");
    return Stream.of(folders.split(File.pathSeparator, -1))
        .filter(folder -> !folder.isEmpty())
        .flatMap(folder -> inFolder(folder, name))
        .map(program -> program.toPath().toAbsolutePath());
  }

  private static Stream<File> inFolder(String folder, String name) {
    return Windows.isHost()
        ? WindowsPrograms.at(new File(folder.replace("\"", ""), name)).stream()
        : Stream.of(new File(folder, name), new File(folder, name + ".exe"))
            .filter(Programs::isExecutable);
  }

  /** Returns the file for a word of a command that runs in a folder, if there is one. */
  static Optional<Path> find(String word, File dir) {
    return isPath(word)
        ? Optional.of(withExtension(inDir(word, dir))).filter(File::isFile).map(File::toPath)
        : onPath(word);
  }

  /** Tells whether a command's first word is a path, rather than a name to look for on the PATH. */
  public static boolean isPath(String word) {
    return word.contains("/") || word.contains(File.separator);
  }

  /**
   * Returns the program for a word of a command that runs in a folder, or says why there is none.
   */
  static Path resolve(String word, Path dir) throws EngineFailure {
    if (!Files.isDirectory(dir)) {
      throw noStart(CauseKind.NO_FOLDER, dir);
    }
    if (!isPath(word)) {
      boolean inFolder = withExtension(new File(dir.toFile(), word)).isFile();
      CauseKind kind = inFolder ? CauseKind.ONLY_IN_FOLDER : CauseKind.NOT_ON_PATH;
      return onPath(word)
          .orElseThrow(() -> new EngineFailure(Cause.of(kind).with(Argument.COMMAND, word)));
    }
    File program = withExtension(inDir(word, dir.toFile()));
    if (!program.isFile()) {
      throw noStart(CauseKind.NO_SUCH_PROGRAM, program);
    }
    if (!Files.isExecutable(program.toPath())) {
      throw noStart(CauseKind.NOT_EXECUTABLE, program);
    }
    return program.toPath();
  }

  /** A File, since a Path refuses words such as "what?" on Windows. */
  private static File inDir(String word, File dir) {
    return new File(word).isAbsolute() ? new File(word) : new File(dir.getAbsoluteFile(), word);
  }

  private static EngineFailure noStart(CauseKind kind, Object path) {
    return new EngineFailure(Cause.of(kind).with(Argument.PATH, path.toString()));
  }
}
