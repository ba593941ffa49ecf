package org.awale.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.engine.board.HouseRule;
import org.awale.engine.board.Row;
import org.awale.engine.board.Rules;
import org.jspecify.annotations.Nullable;

/** Finds one game in a file of Oware Game Notation, which may be of any length. */
final class OgnFile {
  /** A tag, a comment, a result, a word, or any other one character. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\[\\h*(\\w+)\\h*\"((?:[^\"\\\\\\v]++|\\\\.)*+)\"\\h*]|\\{[^}]*+}|;\\V*+|(\\*|\\d++-\\d++)|(\\p{L}++)|\\S");

  private static final int TAG_NAME = 1;
  private static final int TAG_VALUE = 2;
  private static final int RESULT = 3;
  private static final int WORD = 4;

  /** A game's tags, by name in either case, and its packed moves. */
  record RecordedGame(Map<String, String> tags, String moves) {
    Optional<String> tag(String name) {
      return Optional.ofNullable(tags.get(name))
          .map(String::strip)
          .filter(value -> !value.isEmpty() && !value.equals("?"));
    }

    /**
     * The rules of the tag Rules, or else of Variant. The other tags fill in what those leave out.
     *
     * @param given rules to take in place of those two tags
     */
    Rules rules(@Nullable Rules given) {
      String words =
          given != null
              ? given.toString()
              : tag("Rules").or(() -> tag("Variant").map(OgnFile::ruleSet)).orElse("awale");
      Rules rules = Rules.parse(words);
      Map<HouseRule, Object> others = new EnumMap<>(HouseRule.class);
      // Other programs have no move limit, so a longer game without one was not stopped by it.
      if (rules.maxPlies() == Rules.AWALE.maxPlies() && moves.length() > rules.maxPlies()) {
        others.put(HouseRule.MAX_PLIES, HouseRule.MAX_PLIES.max());
      }
      tag("MaxPlies").ifPresent(value -> others.put(HouseRule.MAX_PLIES, value));
      tag("PlayOut").ifPresent(value -> others.put(HouseRule.PLAY_OUT, value));
      tag("FEN")
          .flatMap(OgnFile::seedsPerPit)
          .ifPresent(value -> others.put(HouseRule.SEEDS_PER_PIT, value));
      for (Map.Entry<HouseRule, Object> other : others.entrySet()) {
        if (!words
            .toLowerCase(Locale.ROOT)
            .contains(other.getKey().toString().toLowerCase(Locale.ROOT))) {
          rules = rules.with(other.getKey(), other.getValue());
        }
      }
      return rules;
    }
  }

  private final Path file;
  private final Scanner tokens;

  /** The tag that ended the last game, and so begins the next. */
  private Optional<MatchResult> pending = Optional.empty();

  private OgnFile(Path file, Scanner tokens) {
    this.file = file;
    this.tokens = tokens;
  }

  /** Reads the game of a number from 1. */
  static RecordedGame read(Path file, int number) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new UsageException(file + " is not a file");
    }
    try (Scanner tokens = new Scanner(Files.newInputStream(file), UTF_8)) {
      OgnFile games = new OgnFile(file, tokens);
      for (int read = 0; ; read++) {
        Optional<RecordedGame> game = games.nextGame();
        if (game.isEmpty()) {
          throw new UsageException(
              file + (read == 0 ? " holds no game" : " ends with game " + read));
        }
        if (read + 1 == number) {
          return game.get();
        }
      }
    }
  }

  private Optional<RecordedGame> nextGame() {
    Map<String, String> tags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    StringBuilder moves = new StringBuilder();
    int variations = 0;
    for (Optional<MatchResult> next = nextToken(); next.isPresent(); next = nextToken()) {
      MatchResult token = next.get();
      variations += token.group().equals("(") ? 1 : token.group().equals(")") ? -1 : 0;
      if (variations > 0) {
        continue;
      }
      if (token.group(RESULT) != null) {
        return Optional.of(new RecordedGame(tags, moves.toString()));
      } else if (token.group(TAG_NAME) != null && !moves.isEmpty()) {
        pending = next;
        break;
      } else if (token.group(TAG_NAME) != null) {
        addTag(tags, token.group(TAG_NAME), token.group(TAG_VALUE));
      } else {
        moves.append(movesOf(token));
      }
    }
    if (variations != 0) {
      throw new UsageException(file + " has a ( or a ) without its partner");
    }
    return tags.isEmpty() && moves.isEmpty()
        ? Optional.empty()
        : Optional.of(new RecordedGame(tags, moves.toString()));
  }

  private void addTag(Map<String, String> tags, String name, String value) {
    if (tags.put(name, value) != null) {
      throw new UsageException(
          file + " has the tag " + name + " twice in a game. End a game without moves with *");
    }
  }

  /** Move numbers, marks and comments have no moves. */
  private String movesOf(MatchResult token) {
    String text = token.group();
    if (text.equals("\0") || text.equals("\uFFFD")) {
      throw new UsageException(file + " is not UTF-8 text. Save it as UTF-8");
    }
    if (text.equals("[") || text.equals("{")) {
      throw new UsageException(
          file
              + " has a broken tag or comment. Write them as in [South \"Ama\"] and { good }, with straight quotes");
    }
    if (token.group(WORD) != null && !text.matches("[A-Fa-f]+")) {
      throw new UsageException(
          file
              + " has the word '"
              + text.substring(0, Math.min(text.length(), 40))
              + "' among its moves. Put other text in { }");
    }
    return token.group(WORD) == null ? "" : text;
  }

  private Optional<MatchResult> nextToken() {
    Optional<MatchResult> token = pending;
    pending = Optional.empty();
    return token.or(
        () -> Optional.ofNullable(tokens.findWithinHorizon(TOKEN, 0)).map(found -> tokens.match()));
  }

  private static String ruleSet(String variant) {
    String name = variant.toLowerCase(Locale.ROOT).replace('é', 'e').replaceAll("^oware\\h+", "");
    if (!Rules.NAMES.contains(name)) {
      throw new UsageException("the Variant tag must be Oware Awale or Oware Abapa");
    }
    return name;
  }

  /** It is empty for a FEN of no game, which is refused when it is read. */
  private static Optional<Integer> seedsPerPit(String fen) {
    int seeds =
        Stream.of(fen.split("-"))
            .filter(field -> field.matches("[0-9]{1,2}"))
            .mapToInt(Integer::parseInt)
            .sum();
    return Stream.iterate(
            HouseRule.SEEDS_PER_PIT.min(),
            each -> each <= HouseRule.SEEDS_PER_PIT.max(),
            each -> each + 1)
        .filter(each -> each * 2 * Row.PITS == seeds)
        .findFirst();
  }
}
