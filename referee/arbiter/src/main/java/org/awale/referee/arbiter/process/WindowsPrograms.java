package org.awale.referee.arbiter.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What makes a file a program on Windows: its extension, which a command may leave out. */
final class WindowsPrograms {
  /** The rest of PATHEXT, such as .js, names documents that only a shell can open. */
  private static final List<String> STARTABLE = List.of(".com", ".exe", ".bat", ".cmd");

  private WindowsPrograms() {}

  static boolean hasExtension(String name) {
    return STARTABLE.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Returns the program that a path stands for, such as engine.exe for engine. */
  static Optional<File> at(File path) {
    Stream<String> extensions = hasExtension(path.getName()) ? Stream.of("") : extensions();
    return extensions
        .map(extension -> new File(path.getPath() + extension))
        .filter(WindowsPrograms::exists)
        .findFirst();
  }

  private static Stream<String> extensions() {
    String known = Objects.requireNonNullElse(System.getenv("PATHEXT"), "");
    return Stream.concat(Stream.of(known.toLowerCase(Locale.ROOT).split(";")), STARTABLE.stream())
        .filter(STARTABLE::contains)
        .distinct();
  }

  /** A program from the Microsoft Store is a kind of link that can be started but not followed. */
  private static boolean exists(File file) {
    try {
      return Files.exists(file.toPath(), LinkOption.NOFOLLOW_LINKS) && !file.isDirectory();
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
