package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.submission.archive.FileKinds;

/**
 * What students start from, as the jar carries it: a whole engine in one file, or a harness with an
 * example player. A harness takes its rules and its loop from the sections of the engine.
 */
public enum Starter {
  PYTHON("engine.py", "player.py", "main.py", "awale_loop.py", "awale_runner.py", "awale_rules.py"),
  JAVA(
      "Engine.java",
      "Player.java",
      "Main.java",
      "awale/Loop.java",
      "awale/Position.java",
      "awale/Rules.java"),
  C("engine.c", "player.c", "main.c", "awale_loop.c", "awale.h");

  private static final int LONGEST_SOURCE = 1 << 20;
  private static final Pattern HARNESS_IMPORT =
      Pattern.compile(
          "(?m)^(from awale_rules |import awale_rules|import awale\\.|#include \"awale\\.h\")");

  /** The code of the starters of release 1.0.0, which students may still hand in. */
  private static final List<String> RELEASED =
      List.of(
          "329e317c1832e68bbed4dab243bfe063d7d3b02f1cfd1c5d4ee6ed89d4bf3d05",
          "d6e5bfc59ded156c4b8d59e107620554e285631c75f2e4ccb774a6d186510cb3",
          "6f4316bda5756867b12acb6f97c7cf017a8fcd6bbd57dc9bd973f76f32a8e19e");

  private static final Set<String> UNTOUCHED =
      Stream.concat(
              RELEASED.stream(),
              Arrays.stream(values())
                  .flatMap(
                      each ->
                          Stream.of(each.text(), each.player(), each.test()).map(each::codeHash)))
          .collect(Collectors.toSet());

  private final String engineFile;
  private final String playerFile;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> harnessFiles;

  Starter(String engineFile, String playerFile, String... harnessFiles) {
    this.engineFile = engineFile;
    this.playerFile = playerFile;
    this.harnessFiles = List.of(harnessFiles);
  }

  /** Returns the language's name in a command, which is also that of its folder. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the engine's path within the folder of starters. */
  public String path() {
    return label() + "/" + engineFile;
  }

  /** Returns the path of the test of the engine's rules, within the folder of starters. */
  public String testPath() {
    return label()
        + "/"
        + switch (this) {
          case PYTHON -> "test_rules.py";
          case JAVA -> "RulesTest.java";
          case C -> "test_rules.c";
        };
  }

  public String test() {
    return resource("starters/" + testPath());
  }

  /** Returns the engine, with the default rules. */
  public String text() {
    return resource("starters/" + path());
  }

  /** Returns the engine, which plays by some rules until it is told others. */
  public String text(Rules rules) {
    return StarterSource.withRules(text(), rules);
  }

  /** Returns the name of the file that a student hands in under the harness. */
  public String playerFile() {
    return playerFile;
  }

  /** Returns the example of that file. */
  public String player() {
    return assembled(playerFile, text());
  }

  /** Returns the harness's files by their paths. */
  public Map<String, String> harness(Rules rules) {
    String engine = text(rules);
    Map<String, String> files = new LinkedHashMap<>();
    files.put(FileKinds.ENGINE_JSON, assembled(FileKinds.ENGINE_JSON, engine));
    harnessFiles.forEach(file -> files.put(file, assembled(file, engine)));
    return files;
  }

  /**
   * Tells whether a source differs from an engine, its test or an example player in nothing but its
   * comments, its white space and the rules that it was written for.
   */
  static boolean isUntouched(String source) {
    return source.length() < LONGEST_SOURCE
        && (source.contains("choose_move")
            || source.contains("chooseMove")
            || source.contains("Tests the rules in"))
        && Stream.of(PYTHON, C).anyMatch(each -> UNTOUCHED.contains(each.codeHash(source)));
  }

  /** Tells whether a source uses the files of one of these harnesses. */
  static boolean needsHarness(String source) {
    return HARNESS_IMPORT.matcher(source).find();
  }

  /** Java and C have the same comments, and so give the same hash. */
  private String codeHash(String source) {
    Language language = Language.of(engineFile).orElseThrow();
    // Python takes either quote for a docstring.
    String text = language == Language.PYTHON ? source.replace("'''", "\"\"\"") : source;
    String code = StarterSource.withRules(language.withoutComments(text), Rules.DEFAULT);
    return Hashes.ofText(code.replaceAll("\\s+", ""));
  }

  private String assembled(String file, String engine) {
    return StarterSource.withSections(resource("harness/" + label() + "/" + file), engine);
  }

  private static String resource(String name) {
    try (InputStream in = Starter.class.getResourceAsStream("/org/awale/referee/" + name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
