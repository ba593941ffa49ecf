package org.awale.referee.tournament.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.RuleWords;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.Sprt;
import org.awale.referee.stats.Spsa;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.RuleKeys;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.openings.Openings;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.settings.file.AdjudicationSetting;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.settings.file.SprtSetting;
import org.awale.referee.tournament.source.Isolation;

/**
 * The table of settings. A key that is listed here is read from the files of tournaments, tunings
 * and leagues, and a flag fills it through {@link Specification#give}.
 */
public final class Keys {
  private static final List<Key<?>> ALL = new ArrayList<>();
  private static final int USUAL_SPRT_ROUNDS = 20_000;

  public static final Key<Integer> FORMAT_VERSION =
      listed(Key.count("formatVersion", Integer.MAX_VALUE).orElse(TournamentFile.VERSION));
  public static final Key<String> NAME =
      listed(
          new Key<>(
              "name",
              (value, settings) -> value.text(StoredEntry::checkedName),
              settings -> Text.printable(settings.file().map(TournamentFile::stem).orElseThrow())));
  public static final Key<Format> FORMAT =
      listed(Key.text("format", Formats::named).orElse(Formats.DEFAULT));

  /** The words of the rules. Those in force are {@link #rules}. */
  public static final Key<RuleWords> RULES =
      listed(
          Key.of(RuleKeys.RULES, RulesSetting::words)
              .orElse(new RuleWords(RuleSet.AWALE, Map.of())));

  /** Each house rule is also a key of its own. */
  private static final Map<HouseRule, Key<String>> HOUSE_RULES = houseRules();

  public static final Key<TimeControl> TIME_CONTROL =
      listed(
          Key.text("timeControl", TimeControl::parse)
              .orElse(TournamentConfig.DEFAULT_TIME_CONTROL));

  /** How far an engine may fall behind its time in a game. */
  public static final Key<Duration> MARGIN =
      listed(Key.millis("marginMs", 0).orElse(Timing.DEFAULT.margin()));

  /** How long {@code uciok} and {@code readyok} may take. */
  public static final Key<Duration> STARTUP =
      listed(Key.millis("startupMs", 1).orElse(TournamentConfig.DEFAULT_STARTUP));

  /** How long a move may take under a depth or node limit. */
  public static final Key<Duration> MAX_MOVE =
      listed(Key.millis("maxMoveMs", 1).orElse(Timing.DEFAULT.maxMove()));

  public static final Key<Integer> ROUNDS =
      listed(
          new Key<>(
              "rounds",
              (value, settings) -> value.wholeNumber(1, settings.get(FORMAT).mostRounds()),
              settings -> settings.has(Keys.SPRT) ? USUAL_SPRT_ROUNDS : 1));
  public static final Key<Openings> OPENINGS =
      listed(
          new Key<>(
              "openings",
              Keys::openings,
              settings -> OpeningsSetting.DEFAULT.load(settings, usualOpenings(settings))));
  public static final Key<Long> SEED =
      listed(Key.of("seed", value -> value.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE)).orElse(1L));

  /** How many games are played at once. The default leaves a core to the rest of the machine. */
  public static final Key<Integer> CONCURRENCY =
      listed(
          Key.count("concurrency", TournamentConfig.MOST_CONCURRENCY)
              .orElse(Math.max(1, Runtime.getRuntime().availableProcessors() - 1)));

  public static final Key<Sprt> SPRT = listed(Key.of("sprt", SprtSetting::read));
  public static final Key<Adjudication> ADJUDICATION =
      listed(Key.of(Conditions.ADJUDICATION, AdjudicationSetting::read).orElse(Adjudication.NONE));
  public static final Key<Map<String, String>> OPTIONS =
      listed(Key.of("options", Keys::options).orElse(Map.of()));
  public static final Key<Boolean> RESTART = listed(Key.flag("restart"));

  /** What all submissions speak; or, in its own entry, what a command does. */
  public static final Key<Protocol> PROTOCOL =
      listed(Key.text("protocol", Protocol::parse).orElse(Protocol.UCI));

  /** What is stored of each search, beside its score and depth. */
  public static final Key<Set<SearchDetail>> RECORD =
      listed(Key.of("record", Keys::searchDetails).orElse(Set.of()));

  /** Whether the first forfeit or warning of an engine ends the run. */
  public static final Key<Boolean> STRICT = listed(Key.flag("strict"));

  public static final Key<List<EntryConfig>> ENGINES =
      listed(Key.of("engines", EntryReader::readAll).orElse(List.of()));
  public static final Key<List<String>> CANDIDATES = listed(Key.of("candidates", Keys::candidates));
  public static final Key<Seeding> SEEDING = listed(Key.of("seeding", Seeding::read));
  public static final Key<SandboxMode> SANDBOX =
      listed(Key.text("sandbox", SandboxMode::parse).orElse(SandboxMode.AUTO));
  public static final Key<List<Path>> HIDE = listed(Key.of("hide", Keys::toHide).orElse(List.of()));
  public static final Key<Environment> ENVIRONMENT =
      listed(Key.of("environment", Keys::environment).orElse(Environment.NONE));
  public static final Key<Limits> LIMITS =
      listed(Key.of("limits", Keys::limits).orElse(Limits.DEFAULT));
  public static final Key<Spsa> TUNE = listed(Key.of(Conditions.TUNING, TuneFile::spsa));

  /** The keys that an entry may also give for itself alone. */
  public static final List<Key<?>> OF_ENTRY = List.of(OPTIONS, TIME_CONTROL, MARGIN, RESTART);

  private Keys() {}

  public static List<Key<?>> all() {
    return List.copyOf(ALL);
  }

  public static Rules rules(Specification settings) {
    return RulesSetting.of(settings);
  }

  /** Returns the key that gives one house rule on its own. */
  public static Key<String> of(HouseRule rule) {
    return Objects.requireNonNull(HOUSE_RULES.get(rule));
  }

  static Isolation isolation(Specification settings) {
    List<Path> hidden = new ArrayList<>(settings.get(HIDE));
    settings.file().ifPresent(file -> hidden.add(settings.folder()));
    settings.reader().extensions().forEach(extension -> hidden.addAll(extension.hidden(settings)));
    return new Isolation(
        settings.get(SANDBOX), settings.get(LIMITS), hidden, settings.get(ENVIRONMENT));
  }

  private static <T> Key<T> listed(Key<T> key) {
    ALL.add(key);
    return key;
  }

  private static Map<HouseRule, Key<String>> houseRules() {
    Map<HouseRule, Key<String>> keys = new EnumMap<>(HouseRule.class);
    for (HouseRule rule : HouseRule.values()) {
      keys.put(rule, listed(RulesSetting.key(rule)));
    }
    return keys;
  }

  private static Openings openings(JsonValue value, Specification settings) {
    OpeningsSetting setting = OpeningsSetting.read(value);
    return value.placed(() -> setting.load(settings, usualOpenings(settings)));
  }

  private static BuiltInOpenings usualOpenings(Specification settings) {
    return settings.has(SPRT) || settings.has(TUNE)
        ? BuiltInOpenings.DECISIVE
        : BuiltInOpenings.BALANCED;
  }

  private static Map<String, String> options(JsonValue object) {
    Map<String, String> options = new LinkedHashMap<>();
    object
        .members()
        .forEach(
            (name, value) -> {
              String text = value.scalar();
              options.put(value.placed(() -> EntryConfig.checkedOption(name, text)), text);
            });
    return options;
  }

  private static Set<SearchDetail> searchDetails(JsonValue list) {
    return list.items().stream()
        .map(item -> item.text(SearchDetail::parse))
        .collect(Collectors.toSet());
  }

  private static List<String> candidates(JsonValue list, Specification settings) {
    if (!settings.get(FORMAT).hasCandidates()) {
      throw list.refusal(
          "only a gauntlet has candidates. Add \"format\": \"gauntlet\", or remove them.");
    }
    if (list.items().isEmpty()) {
      throw list.refusal("name at least one entry.");
    }
    return list.items().stream().map(item -> item.text(StoredEntry::checkedName)).toList();
  }

  /** A path with a slip in it would hide nothing, and nobody would notice. */
  private static List<Path> toHide(JsonValue list, Specification settings) {
    List<Path> paths = new ArrayList<>();
    for (JsonValue item : list.items()) {
      Path path = item.path(settings.folder());
      if (!Files.exists(path)) {
        throw item.refusal("there is no " + path + ". Correct the path, or remove it.");
      }
      if (Confinement.isNeededByAll(path)) {
        throw item.refusal("programs cannot start without " + path + ". Name what lies in it.");
      }
      paths.add(path);
    }
    return paths;
  }

  private static Environment environment(JsonValue value, Specification settings) {
    Path folder = value.path(settings.folder());
    return value.placed(() -> Environment.at(folder));
  }

  private static Limits limits(JsonValue json) {
    json.withKeys(List.of("memory", "processes"));
    int memory = json.wholeNumber("memory", 1, Integer.MAX_VALUE, Limits.DEFAULT.memoryMib());
    int processes = json.wholeNumber("processes", 1, Integer.MAX_VALUE, Limits.DEFAULT.processes());
    return json.placed(() -> new Limits(memory, processes));
  }
}
