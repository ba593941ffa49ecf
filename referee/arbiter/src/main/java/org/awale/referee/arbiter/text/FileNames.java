package org.awale.referee.arbiter.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Explains what a locale does to file names. Java takes their encoding from the locale as it
 * starts, and falls back to ASCII if any part of that locale is not installed.
 */
public final class FileNames {
  /** What Java puts in place of a byte that it cannot decode. */
  private static final char LOST = '\uFFFD';

  private FileNames() {}

  /** Returns the encoding of file names and of arguments. */
  public static Charset encoding() {
    try {
      return Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
    } catch (IllegalArgumentException unknown) {
      return UTF_8;
    }
  }

  /** Returns a warning if Java has lost letters of the current folder's name or of an argument. */
  public static Optional<String> warning(String... arguments) {
    return Stream.concat(Stream.of(currentFolder()), Stream.of(arguments))
        .filter(FileNames::isGarbled)
        .findFirst()
        .map(word -> Text.quoted(word) + " has lost letters: " + cause() + ".");
  }

  /** Refuses a path from a current folder that Java would take for another, and would create. */
  public static Path reachable(Path path) {
    if (!path.isAbsolute() && isGarbled(currentFolder())) {
      throw new InputException(
          "cannot reach " + path + ", as Java cannot read this folder's name in this locale");
    }
    return path;
  }

  /** Says why a text is no path. */
  public static String reason(InvalidPathException failure) {
    return isBeyondLocale(failure.getInput()) ? cause() : failure.getReason();
  }

  private static String cause() {
    return "the locale makes Java read names as "
        + encoding()
        + ". So does any LANG or LC_ variable that names a locale which is not installed."
        + " Set LC_ALL=C.UTF-8, or use the awale script";
  }

  private static boolean isGarbled(String text) {
    return text.indexOf(LOST) >= 0 && isBeyondLocale(text);
  }

  private static boolean isBeyondLocale(String text) {
    return !encoding().equals(UTF_8) && !encoding().newEncoder().canEncode(text);
  }

  private static String currentFolder() {
    return System.getProperty("user.dir");
  }
}
