package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The engines that students start from, as the jar carries them. */
public enum Starter {
  PYTHON("python/engine.py"),
  JAVA("java/Engine.java"),
  C("c/engine.c");

  private static final int LONGEST_SOURCE = 1 << 20;
  private static final Map<Starter, String> BARE =
      Arrays.stream(values())
          .collect(Collectors.toMap(starter -> starter, starter -> starter.bare(starter.text())));

  private final String path;

  Starter(String path) {
    this.path = path;
  }

  /** Returns its one file's path within the folder of starters. */
  public String path() {
    return path;
  }

  public String text() {
    try (InputStream in =
        Starter.class.getResourceAsStream("/org/awale/referee/starters/" + path)) {
      return new String(Objects.requireNonNull(in, path).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Tells whether a source differs from a starter in nothing but its comments and its white space.
   */
  static boolean isUntouched(String source) {
    return source.length() < LONGEST_SOURCE
        && source.contains("uciok")
        && Arrays.stream(values()).anyMatch(each -> each.bare(source).equals(BARE.get(each)));
  }

  private String bare(String source) {
    Language language = Language.of(path).orElseThrow();
    // Python takes either quote for a docstring.
    String text = language == Language.PYTHON ? source.replace("'''", "\"\"\"") : source;
    return language.withoutComments(text).replaceAll("\\s+", "");
  }
}
