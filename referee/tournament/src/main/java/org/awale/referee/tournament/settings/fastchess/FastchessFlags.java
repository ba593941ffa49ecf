package org.awale.referee.tournament.settings.fastchess;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.openings.Openings;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.GauntletScheduler;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.OpeningsSetting;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.file.AdjudicationSetting;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.settings.file.SprtSetting;
import org.awale.referee.tournament.settings.match.EngineSettings;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.jspecify.annotations.Nullable;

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
          "-concurrency",
          "-tournament",
          "-seeds",
          "-variant",
          "-maxmoves",
          "-srand",
          "-pgnout",
          "-epdout");

  /** A second one of these adds its keys to those of the first. */
  private static final List<String> MERGED = List.of("-sprt", "-resign", "-draw", "-openings");

  private static final List<String> WAITS = List.of("-startup-ms", "-ucinewgame-ms", "-ping-ms");
  private static final int USUAL_ROUNDS = 2;
  private static final int QUICK_ROUNDS = 25_000;
  private static final int QUICK_CONCURRENCY = -2;
  private static final Adjudication.Draw QUICK_DRAW = new Adjudication.Draw(30, 8, 8);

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
      Unsupported.checkFlag(flag.name());
      Consumer<Flag> action = actions.get(flag.name());
      if (action == null) {
        throw new InputException(
            "unknown flag "
                + Text.quoted(flag.name())
                + ". "
                + Spelling.suggestion(flag.name(), actions.keySet()));
      }
      Clashes.check(flag.name(), flag.words(), others);
      action.accept(flag);
    }
    ONCE.stream()
        .filter(name -> named(name).map(Flag::words).distinct().count() > 1)
        .forEach(name -> warnings.accept(name + " is given twice, and only the last counts."));
    Specification settings = match.settings;
    limitWaits(settings, warnings);
    adjudicate(settings);
    terms("-sprt").ifPresent(terms -> settings.set(Keys.SPRT, SprtSetting.read(terms)));
    countRounds(settings, warnings);
    terms("-openings").ifPresent(terms -> chooseOpenings(match, terms));
    LogFlags logs = new LogFlags(match, last("-site").map(Flag::word).orElse(""));
    last("-pgnout").ifPresent(logs::addGames);
    last("-epdout").ifPresent(logs::addLastPositions);
    addEngines(match, usual, warnings);
    if (settings.get(Keys.FORMAT).hasCandidates() && match.candidates > 1) {
      settings.set(Keys.FORMAT, GauntletScheduler.SEEDED);
      // With one engine left over, all have met already.
      match.candidates = Math.min(match.candidates, match.engines.size() - 1);
    }
  }

  private void addEngines(MatchSettings match, EngineSettings usual, Consumer<String> warnings) {
    EngineWords each =
        new EngineWords("-each", named("-each").flatMap(flag -> flag.words().stream()).toList());
    match.engines.replaceAll(engine -> each.under(engine, warnings));
    for (Flag flag : named("-engine").toList()) {
      match.engines.add(new EngineWords("-engine", flag.words()).with(each).applyTo(usual));
    }
    for (String word : named("-quick").flatMap(flag -> flag.words().stream()).toList()) {
      if (word.startsWith("cmd=")) {
        match.engines.add(
            new EngineWords("-quick", List.of(word)).with(each).keepingClock(usual).applyTo(usual));
      }
    }
  }

  private Map<String, Consumer<Flag>> actions(MatchSettings match) {
    Map<String, Consumer<Flag>> actions = new LinkedHashMap<>();
    Specification settings = match.settings;
    // These are read when all others have been.
    Stream.of(
            List.of(
                "-engine",
                "-each",
                "-games",
                "-repeat",
                "-maxmoves",
                "-pgnout",
                "-epdout",
                "-site"),
            MERGED,
            WAITS)
        .flatMap(List::stream)
        .forEach(name -> actions.put(name, flag -> {}));
    actions.put("-quick", flag -> quick(settings, flag));
    actions.put("-rounds", flag -> settings.give(Keys.ROUNDS, flag.name(), flag.word()));
    actions.put(
        "-concurrency",
        flag ->
            settings.set(
                Keys.CONCURRENCY,
                concurrency(
                    flag.number(
                        -TournamentConfig.MOST_CONCURRENCY, TournamentConfig.MOST_CONCURRENCY))));
    actions.put("-tournament", flag -> settings.give(Keys.FORMAT, flag.name(), format(flag)));
    actions.put("-seeds", flag -> match.candidates = flag.number(1, TournamentConfig.MOST_ENTRIES));
    actions.put("-variant", flag -> settings.give(Keys.RULES, flag.name(), rules(flag)));
    actions.put("-event", flag -> settings.give(Keys.NAME, flag.name(), flag.word()));
    actions.put("-srand", flag -> settings.set(Keys.SEED, seed(flag)));
    actions.put(
        "-strict",
        flag -> {
          flag.requireBare();
          settings.set(Keys.STRICT, true);
        });
    actions.put(
        "-debug",
        flag -> {
          flag.requireOneOf("it takes no value", "", "all");
          match.keepTranscripts = true;
        });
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

  private void quick(Specification settings, Flag flag) {
    JsonValue.ofTerms(
            flag.name(), flag.words().stream().filter(word -> !word.startsWith("cmd=")).toList())
        .withKeys(List.of("book", "cmd"));
    for (Flag earlier : flags.subList(0, flags.indexOf(flag))) {
      if (List.of("-rounds", "-games", "-concurrency", "-draw").contains(earlier.name())) {
        throw Unsupported.refusal(
            earlier.name() + " before -quick", "fastchess would ignore it. Put -quick first");
      }
    }
    settings.set(Keys.ROUNDS, settings.find(Keys.ROUNDS).orElse(QUICK_ROUNDS));
    settings.set(Keys.CONCURRENCY, concurrency(QUICK_CONCURRENCY));
  }

  /** Below 1, it says how many cores to leave free. */
  private static int concurrency(int given) {
    return given > 0 ? given : Math.max(1, Runtime.getRuntime().availableProcessors() + given);
  }

  /** A pairing plays the games times the rounds, of which fastchess has 2 unless it is told. */
  private void countRounds(Specification settings, Consumer<String> warnings) {
    List<Flag> counts =
        flags.stream().filter(flag -> List.of("-games", "-repeat").contains(flag.name())).toList();
    if (counts.isEmpty()) {
      return;
    }
    Flag last = counts.get(counts.size() - 1);
    int games = games(last);
    if (counts.stream().anyMatch(flag -> games(flag) != games)) {
      warnings.accept(
          "-games and -repeat both set the games of a round, and only the last counts: it makes them "
              + games
              + ".");
    }
    int rounds = settings.find(Keys.ROUNDS).orElse(USUAL_ROUNDS);
    // fastchess swaps the two numbers if there are over 2 games, so 3 games in 2 rounds are pairs.
    boolean isInPairs = (games > 2 && rounds <= 2) ? rounds == 2 : games % 2 == 0;
    if (!isInPairs) {
      throw Unsupported.refusal(
          last.name() + " " + games,
          Unsupported.PAIRS + ". Give the number of pairs with -rounds alone");
    }
    // An SPRT without a number of rounds goes on to its verdict.
    if (games > 2 || !settings.has(Keys.SPRT)) {
      settings.set(Keys.ROUNDS, (int) Math.min(Integer.MAX_VALUE, (long) games * rounds / 2));
    }
  }

  private static int games(Flag flag) {
    if (flag.name().equals("-repeat") && !String.join(" ", flag.words()).matches("[0-9]+")) {
      flag.requireOneOf("it takes a number, or no value", "");
      return 2;
    }
    return flag.number(1, Format.MOST_ROUNDS);
  }

  /**
   * We have one limit where they have three. So that no engine forfeits which they would have
   * waited for, it falls below our default only if those of uciok and of readyok both do.
   */
  private void limitWaits(Specification settings, Consumer<String> warnings) {
    Map<String, Duration> given = new LinkedHashMap<>();
    for (String name : WAITS) {
      last(name)
          .ifPresent(
              flag -> given.put(name, Duration.ofMillis(flag.number(1, Timing.LONGEST_MILLIS))));
    }
    Duration usual = settings.get(Keys.STARTUP);
    Duration startup =
        Collections.max(
            List.of(
                given.getOrDefault("-startup-ms", usual),
                given.getOrDefault("-ucinewgame-ms", usual),
                given.getOrDefault("-ping-ms", Duration.ZERO)));
    settings.set(Keys.STARTUP, startup);
    given.values().removeIf(startup::equals);
    if (!given.isEmpty()) {
      warnings.accept(
          "an engine may take "
              + startup.toMillis()
              + " ms for each uciok and readyok, longer than by "
              + String.join(" and ", given.keySet())
              + ": there is one limit, and the largest counts.");
    }
  }

  private void adjudicate(Specification settings) {
    Adjudication own = settings.get(Keys.ADJUDICATION);
    boolean drawsQuickly = own.draw() == null && last("-quick").isPresent();
    if (drawsQuickly
        || Stream.of("-resign", "-draw", "-maxmoves").flatMap(this::named).findAny().isPresent()) {
      settings.set(
          Keys.ADJUDICATION,
          new Adjudication(
              terms("-resign").map(AdjudicationSetting::resign).orElse(own.resign()),
              terms("-draw")
                  .map(AdjudicationSetting::draw)
                  .orElse(drawsQuickly ? QUICK_DRAW : own.draw()),
              last("-maxmoves")
                  .map(flag -> flag.number(1, AdjudicationSetting.MOST_MOVES))
                  .orElse(own.maxMoves()),
              /* countsAsFastchess= */ true));
    }
  }

  private void chooseOpenings(MatchSettings match, JsonValue terms) {
    match.openings = openings(terms);
    match.drawsSeed = !match.openings.selection().inOrder() && !match.settings.has(Keys.SEED);
  }

  private static String format(Flag flag) {
    flag.requireOneOf(
        "choose roundrobin, gauntlet, knockout or swiss",
        "roundrobin",
        "round-robin",
        "gauntlet",
        "knockout",
        "swiss");
    return flag.word().replace("roundrobin", "round-robin");
  }

  /** Returns null for the standard rules, which leaves them as they are. */
  private static @Nullable String rules(Flag flag) {
    String words = String.join(" ", flag.words());
    return words.equals("standard") ? null : words;
  }

  private static OpeningsSetting openings(JsonValue terms) {
    terms.withKeys(List.of("file", "format", "order", "plies", "start", "policy"));
    // The file itself shows its format.
    terms
        .get("format")
        .map(JsonValue::text)
        .ifPresent(
            format ->
                Spelling.choose("format of openings", format, "epd", "fen", "txt", "pgn", "ogn"));
    terms
        .get("policy")
        .map(JsonValue::text)
        .filter(policy -> !policy.equals("round") && !policy.equals("default"))
        .ifPresent(
            policy -> {
              throw Unsupported.refusal(
                  "policy=" + policy, "all pairings of a round share its opening");
            });
    Openings.Selection usual = Openings.Selection.USUAL;
    int plies = terms.wholeNumber("plies", -1, usual.plies(), -1);
    return new OpeningsSetting(
        terms.get("file").map(JsonValue::text).orElse(null),
        new Openings.Selection(
            terms.get("order").map(JsonValue::text).map(Openings.Selection::isInOrder).orElse(true),
            terms.wholeNumber("start", 1, Integer.MAX_VALUE, usual.start()),
            plies < 0 ? usual.plies() : plies));
  }

  /** Their seeds have 64 bits and no sign. */
  private static long seed(Flag flag) {
    if (!flag.word().matches("-?[0-9]{1,20}")) {
      throw new InputException(
          "-srand takes a whole number, not " + Text.quoted(flag.word()) + ".");
    }
    return new BigInteger(flag.word()).longValue();
  }

  /** Returns the keys of all flags of a name, each with its last value. */
  private Optional<JsonValue> terms(String name) {
    List<Flag> given = flags.stream().flatMap(flag -> asTermsOf(name, flag).stream()).toList();
    Map<String, String> words = new LinkedHashMap<>();
    given.stream()
        .flatMap(flag -> flag.words().stream())
        .forEach(word -> words.put(word.split("=", 2)[0], word));
    return given.isEmpty()
        ? Optional.empty()
        : Optional.of(JsonValue.ofTerms(name, List.copyOf(words.values())));
  }

  /** The book of -quick is a file of -openings, taken at random. */
  private static Optional<Flag> asTermsOf(String name, Flag flag) {
    if (name.equals("-openings") && flag.name().equals("-quick")) {
      return flag.words().stream()
          .filter(word -> word.startsWith("book="))
          .map(word -> new Flag(name, List.of(word.replaceFirst("book", "file"), "order=random")))
          .findFirst();
    }
    return Optional.of(flag).filter(any -> flag.name().equals(name));
  }

  private Stream<Flag> named(String name) {
    return flags.stream().filter(flag -> flag.name().equals(name));
  }

  private Optional<Flag> last(String name) {
    return named(name).reduce((earlier, later) -> later);
  }
}
