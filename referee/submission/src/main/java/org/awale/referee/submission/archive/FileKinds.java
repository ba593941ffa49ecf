package org.awale.referee.submission.archive;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells by its name what a student's file is. */
public final class FileKinds {
  public static final String ENGINE_JSON = "engine.json";

  /** In the order in which make looks for them. */
  public static final List<String> MAKEFILES = List.of("GNUmakefile", "makefile", "Makefile");

  private static final String COMPRESSIONS = "gz|bz2|xz|zst";
  private static final String TARS = "tar|tgz|tbz2?|txz|tzst|tar\\.(" + COMPRESSIONS + ")";

  /** Archives that cannot be opened count too, so that their authors learn why they lost. */
  private static final String ARCHIVES = "zip|7z|rar|" + TARS;

  /** What plays with no engine.json. */
  private static final String PROGRAMS = "jar|py|ipynb|java|c|cc|cpp|cxx";

  private static final String HEADERS = "h|hh|hpp|hxx";

  private static final Pattern TAR = ending(TARS);
  private static final Pattern PACKED = ending(ARCHIVES + "|" + COMPRESSIONS);
  private static final Pattern WHOLE_SUBMISSION = ending(ARCHIVES + "|" + PROGRAMS);
  private static final Pattern PROGRAM_FILE = ending(PROGRAMS + "|" + HEADERS);
  private static final Pattern ANY_ENDING = ending(TARS + "|[a-z0-9]+");
  private static final Pattern CODE =
      ending(
          "py|pyx|java|c|cc|cpp|cxx|cs|go|rs|js|mjs|cjs|ts|kt|scala|clj|hs|ml|fs|rb|pl|lua|php"
              + "|swift|zig|nim|d|jl|r|ex|erl|lisp|scm|rkt|pas|dart|"
              + HEADERS);
  private static final Pattern DOCUMENT =
      Pattern.compile(
          "(?i)readme(\\.txt)?|.*\\.(md|pdf|docx?|odt|rtf|pages|pptx?|html?|png|jpe?g|ipynb)");
  private static final Pattern CLUTTER =
      Pattern.compile(
          "__MACOSX|__pycache__|\\._.*|\\.(DS_Store|git|idea|vscode)|\\.?venv|Thumbs\\.db"
              + "|desktop\\.ini|Icon\r");

  private FileKinds() {}

  /**
   * Returns the ending, such as ".tar.gz", of a file that can be a whole submission, and "" for any
   * other file.
   */
  public static String submissionEnding(String name) {
    Matcher ending = WHOLE_SUBMISSION.matcher(name);
    return ending.find(Math.min(1, name.length())) ? ending.group().toLowerCase(Locale.ROOT) : "";
  }

  /** Returns a file's name without its ending. */
  public static String stem(String name) {
    Matcher ending = ANY_ENDING.matcher(name);
    return ending.find(Math.min(1, name.length())) ? name.substring(0, ending.start()) : name;
  }

  /** Tells whether a file is an archive, or is compressed. */
  public static boolean isArchive(String path) {
    return PACKED.matcher(path).find();
  }

  static boolean isTar(String path) {
    return TAR.matcher(path).find();
  }

  public static boolean isZip(String path) {
    return path.toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  public static boolean isJar(String path) {
    return path.toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  /** Tells whether a file is source code, in any language. */
  public static boolean isCode(String path) {
    return CODE.matcher(path).find();
  }

  /** Tells whether a file belongs to a program that needs no engine.json, or may hold one. */
  public static boolean mayHoldProgram(String name) {
    return PROGRAM_FILE.matcher(name).find()
        || isArchive(name)
        || name.matches("(?i)(gnu)?makefile");
  }

  public static boolean isMakefile(String path) {
    return MAKEFILES.contains(TreePaths.nameOf(path));
  }

  public static boolean isEngineJson(String path) {
    return TreePaths.nameOf(path).equals(ENGINE_JSON);
  }

  public static boolean isDocument(String path) {
    return DOCUMENT.matcher(TreePaths.nameOf(path)).matches();
  }

  /** Tells whether a path is, or lies in, what an editor, a tool or the system left. */
  public static boolean isClutter(String path) {
    return clutterIn(path).isPresent();
  }

  /** Returns the start of a path, up to the file or folder that is clutter. */
  static Optional<String> clutterIn(String path) {
    int end = 0;
    for (String name : path.split("/", -1)) {
      end += name.length() + 1;
      if (CLUTTER.matcher(name).matches()) {
        return Optional.of(path.substring(0, Math.min(end, path.length())));
      }
    }
    return Optional.empty();
  }

  private static Pattern ending(String choices) {
    return Pattern.compile("(?i)\\.(" + choices + ")\\z");
  }
}
