package org.awale.referee.config.fastchess;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.config.KeyValues;
import org.awale.referee.config.Openings;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.config.file.AdjudicationSetting;
import org.awale.referee.config.file.OpeningsSetting;
import org.awale.referee.config.file.SprtSetting;
import org.awale.referee.config.match.EngineSettings;
import org.awale.referee.config.match.GameLog;
import org.awale.referee.config.match.MatchSettings;
import org.awale.referee.match.Adjudication;
import org.awale.referee.match.SearchDetail;
import org.awale.referee.match.Timing;
import org.awale.referee.rules.RuleSet;
import org.awale.referee.rules.Rules;
import org.awale.referee.schedule.Format;
import org.awale.referee.schedule.Formats;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Spelling;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.StoredEntry;

/**
 * The flags that users of fastchess and cutechess type, which have one dash and take the words up
 * to the next flag. Where the two programs differ, a flag means what it does in fastchess.
 */
public final class FastchessFlags {
  private static final Pattern OWN_OR_THEIRS = Pattern.compile("--.*|-[A-Za-z].*");
  private static final Pattern THEIRS = Pattern.compile("-(?![hV]+$)[A-Za-z].*|--compliance");
  private static final List<String> ONCE =
      List.of(
          "-rounds",
          "-games",
          "-concurrency",
          "-tournament",
          "-seeds",
          "-variant",
          "-sprt",
          "-resign",
          "-draw",
          "-maxmoves",
          "-openings",
          "-srand");
  private static final int QUICK_ROUNDS = 25_000;

  /** A flag, and the words after it. */
  private record Flag(String name, List<String> words) {
    KeyValues terms() {
      return new KeyValues(name, words);
    }

    String word() {
      if (words.size() != 1) {
        throw new InputException(
            name
                + " takes one value"
                + (words.isEmpty() ? "." : ", not " + Text.quoted(String.join(" ", words)) + "."));
      }
      return words.get(0);
    }

    int number(int lowest, int highest) {
      return KeyValues.wholeNumber(name, word(), lowest, highest);
    }

    /** Refuses any words but these, with which it changes nothing here. */
    void requireOneOf(String reason, String... harmless) {
      if (!List.of(harmless).contains(String.join(" ", words))) {
        throw Unsupported.refusal((name + " " + String.join(" ", words)).strip(), reason);
      }
    }

    void requireBare() {
      requireOneOf("it takes no value", "");
    }
  }

  private final List<Flag> flags = new ArrayList<>();
  private final List<String> others = new ArrayList<>();

  /** Sorts the words of a command line into these flags and the others. */
  public FastchessFlags(List<String> line) {
    List<String> words = others;
    for (String word : line) {
      if (word.equals("-help") || word.equals("-version")) {
        others.add("-" + word);
      } else if (THEIRS.matcher(word).matches() && !others.contains("--")) {
        words = new ArrayList<>();
        flags.add(new Flag(word, words));
      } else {
        words = OWN_OR_THEIRS.matcher(word).matches() ? others : words;
        words.add(word);
      }
    }
  }

  public List<String> others() {
    return others;
  }

  /**
   * Adds what the flags say to a match.
   *
   * @param usual what an engine has unless the flags say otherwise
   */
  public void applyTo(MatchSettings match, EngineSettings usual, Consumer<String> warnings) {
    Map<String, Consumer<Flag>> actions = actions(match);
    for (Flag flag : flags) {
      Unsupported.checkFlag(flag.name);
      Consumer<Flag> action = actions.get(flag.name);
      if (action == null) {
        throw new InputException(
            "unknown flag "
                + Text.quoted(flag.name)
                + ". "
                + Spelling.suggestion(flag.name, actions.keySet()));
      }
      Clashes.check(flag.name, flag.words, others);
      action.accept(flag);
    }
    ONCE.stream()
        .filter(name -> named(name).map(Flag::words).distinct().count() > 1)
        .forEach(name -> warnings.accept(name + " is given twice, and only the last counts."));
    last("-games").ifPresent(flag -> multiplyRounds(match, flag));
    EngineWords each =
        new EngineWords("-each", named("-each").flatMap(flag -> flag.words.stream()).toList());
    match.engines.replaceAll(engine -> each.under(engine, warnings));
    named("-engine")
        .forEach(
            flag ->
                match.engines.add(
                    new EngineWords("-engine", flag.words).over(each, warnings).applyTo(usual)));
    named("-quick")
        .flatMap(flag -> flag.words.stream())
        .filter(word -> word.startsWith("cmd="))
        .forEach(
            word ->
                match.engines.add(
                    new EngineWords("-quick", List.of(word)).over(each, warnings).applyTo(usual)));
  }

  private Map<String, Consumer<Flag>> actions(MatchSettings match) {
    Map<String, Consumer<Flag>> actions = new LinkedHashMap<>();
    // These are read when all others have been.
    Stream.of("-engine", "-each", "-games", "-site").forEach(name -> actions.put(name, flag -> {}));
    actions.put("-quick", flag -> quick(match, flag));
    actions.put("-rounds", flag -> match.rounds = flag.number(1, TournamentConfig.MOST_ROUNDS));
    actions.put("-repeat", flag -> flag.requireOneOf(Unsupported.PAIRS, "", "2"));
    actions.put(
        "-concurrency",
        flag -> match.concurrency = flag.number(1, TournamentConfig.MOST_CONCURRENCY));
    actions.put("-tournament", flag -> match.format = format(flag));
    actions.put("-seeds", flag -> match.candidates = flag.number(1, TournamentConfig.MOST_ENTRIES));
    actions.put("-variant", flag -> match.rules = rules(flag, match.rules));
    actions.put("-event", flag -> match.name = StoredEntry.checkedName(flag.word()));
    actions.put("-sprt", flag -> match.sprt = SprtSetting.read(flag.terms()));
    actions.put(
        "-resign",
        flag ->
            match.adjudication =
                new Adjudication(
                    AdjudicationSetting.resign(flag.terms()),
                    match.adjudication.draw(),
                    match.adjudication.maxMoves()));
    actions.put(
        "-draw",
        flag ->
            match.adjudication =
                new Adjudication(
                    match.adjudication.resign(),
                    AdjudicationSetting.draw(flag.terms()),
                    match.adjudication.maxMoves()));
    actions.put(
        "-maxmoves",
        flag ->
            match.adjudication =
                new Adjudication(
                    match.adjudication.resign(),
                    match.adjudication.draw(),
                    flag.number(0, AdjudicationSetting.MOST_MOVES)));
    actions.put("-openings", flag -> match.openings = openings(flag.terms()));
    actions.put("-srand", flag -> match.seed = seed(flag));
    actions.put("-pgnout", flag -> addOgnLog(match, flag));
    actions.put(
        "-epdout",
        flag ->
            match.logs.add(
                log(
                    fileTerms(flag).withKeys("file", "append"),
                    GameLog.Content.LAST_FEN,
                    "games.fen")));
    actions.put(
        "-strict",
        flag -> {
          flag.requireBare();
          match.strict = true;
        });
    actions.put(
        "-debug",
        flag -> {
          flag.requireOneOf("it takes no value", "", "all");
          match.keepTranscripts = true;
        });
    List<String> waits = List.of("-startup-ms", "-ucinewgame-ms", "-ping-ms");
    waits.forEach(
        name ->
            actions.put(
                name,
                flag ->
                    match.startup =
                        Duration.ofMillis(
                            waits.stream()
                                .flatMap(this::named)
                                .mapToInt(wait -> wait.number(1, Timing.LONGEST_MILLIS))
                                .max()
                                .orElseThrow())));
    // What these ask for is always so, or is a matter of how often the progress is told.
    Stream.of("-recover", "-force-concurrency")
        .forEach(name -> actions.put(name, Flag::requireBare));
    Stream.of("-ratinginterval", "-scoreinterval", "-outcomeinterval", "-autosaveinterval")
        .forEach(name -> actions.put(name, flag -> flag.number(0, Integer.MAX_VALUE)));
    actions.put(
        "-report", flag -> flag.requireOneOf("the statistics always count pairs", "penta=true"));
    actions.put(
        "-wait", flag -> flag.requireOneOf("each game waits until both engines are ready", "0"));
    return actions;
  }

  private static void quick(MatchSettings match, Flag flag) {
    KeyValues terms =
        new KeyValues(
                flag.name, flag.words.stream().filter(word -> !word.startsWith("cmd=")).toList())
            .withKeys("book", "cmd");
    terms
        .text("book")
        .ifPresent(book -> match.openings = new OpeningsSetting(book, Openings.Selection.USUAL));
    match.rounds = Objects.requireNonNullElse(match.rounds, QUICK_ROUNDS);
  }

  private static void multiplyRounds(MatchSettings match, Flag flag) {
    int games = flag.number(1, TournamentConfig.MOST_ROUNDS);
    if (games % 2 == 1) {
      throw Unsupported.refusal("-games " + games, Unsupported.PAIRS);
    }
    if (games > 2) {
      match.rounds =
          (int)
              Math.min(Integer.MAX_VALUE, games / 2L * Objects.requireNonNullElse(match.rounds, 1));
    }
  }

  private static Format format(Flag flag) {
    flag.requireOneOf(
        "choose roundrobin, gauntlet, knockout or swiss",
        "roundrobin",
        "round-robin",
        "gauntlet",
        "knockout",
        "swiss");
    return Formats.named(flag.word().replace("roundrobin", "round-robin"));
  }

  private static Rules rules(Flag flag, Rules usual) {
    flag.requireOneOf("choose standard, awale or abapa", "standard", "awale", "abapa");
    return new Rules(
        flag.word().equals("standard") ? usual.ruleSet() : RuleSet.parse(flag.word()),
        usual.playOut(),
        usual.maxPlies());
  }

  private static OpeningsSetting openings(KeyValues terms) {
    terms.withKeys("file", "format", "order", "plies", "start", "policy");
    // The file itself shows its format.
    terms
        .text("format")
        .ifPresent(
            format ->
                Spelling.choose("format of openings", format, "epd", "fen", "txt", "pgn", "ogn"));
    terms
        .text("policy")
        .filter(policy -> !policy.equals("round") && !policy.equals("default"))
        .ifPresent(
            policy -> {
              throw Unsupported.refusal(
                  "policy=" + policy, "all pairings of a round share its opening");
            });
    Openings.Selection usual = Openings.Selection.USUAL;
    return new OpeningsSetting(
        terms.text("file").orElse(null),
        new Openings.Selection(
            terms.text("order").map(Openings.Selection::isInOrder).orElse(true),
            terms.number("start", 1, Integer.MAX_VALUE, usual.start()),
            terms.number("plies", 0, usual.plies(), usual.plies())));
  }

  /** Their seeds have 64 bits and no sign. */
  private static long seed(Flag flag) {
    if (!flag.word().matches("-?[0-9]{1,20}")) {
      throw new InputException(
          "-srand takes a whole number, not " + Text.quoted(flag.word()) + ".");
    }
    return new BigInteger(flag.word()).longValue();
  }

  private void addOgnLog(MatchSettings match, Flag flag) {
    KeyValues terms = fileTerms(flag);
    for (String key :
        List.of("seldepth", "nps", "hashfull", "tbhits", "timeleft", "latency", "match_line")) {
      if (terms.text(key).filter(value -> !value.equals("false")).isPresent()) {
        throw Unsupported.refusal(
            "-pgnout " + key,
            "a move's comment has its score, depth and time, and on request its nodes and pv");
      }
    }
    terms.withKeys(
        "file",
        "append",
        "nodes",
        "pv",
        "min",
        "notation",
        "fi",
        "seldepth",
        "nps",
        "hashfull",
        "tbhits",
        "timeleft",
        "latency");
    Stream.of("nodes", "pv")
        .filter(key -> terms.flag(key, false))
        .map(SearchDetail::parse)
        .forEach(match.recorded::add);
    match.logs.add(
        log(
            terms,
            terms.flag("min", false) ? GameLog.Content.OGN_WITHOUT_COMMENTS : GameLog.Content.OGN,
            "games.ogn"));
  }

  /** cutechess writes the file first and bare, and then bare words for what is on. */
  private static KeyValues fileTerms(Flag flag) {
    return new KeyValues(
        flag.name,
        IntStream.range(0, flag.words.size())
            .mapToObj(
                i -> {
                  String word = flag.words.get(i);
                  if (word.contains("=")) {
                    return word;
                  }
                  return i == 0 ? "file=" + word : word + "=true";
                })
            .toList());
  }

  private GameLog log(KeyValues terms, GameLog.Content content, String usualFile) {
    return new GameLog(
        Path.of(terms.text("file").orElse(usualFile)),
        content,
        terms.flag("append", true),
        last("-site").map(Flag::word).orElse(""));
  }

  private Stream<Flag> named(String name) {
    return flags.stream().filter(flag -> flag.name.equals(name));
  }

  private Optional<Flag> last(String name) {
    return named(name).reduce((earlier, later) -> later);
  }
}
