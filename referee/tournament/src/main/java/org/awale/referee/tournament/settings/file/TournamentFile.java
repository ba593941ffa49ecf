package org.awale.referee.tournament.settings.file;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.settings.GradingSetting;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.RoundRobinScheduler;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Field;
import org.awale.referee.tournament.settings.Openings;
import org.awale.referee.tournament.settings.TournamentConfig;

/** Reads a tournament file, and refuses a bad one with the place and the likely fix. */
public final class TournamentFile {
  private static final int FORMAT_VERSION = 1;
  private static final int MOST_MEBIBYTES = 1;

  public static final List<String> KEYS =
      List.of(
          "formatVersion",
          "name",
          "format",
          "rules",
          "playOut",
          "maxPlies",
          "timeControl",
          "marginMs",
          "startupMs",
          "maxMoveMs",
          "rounds",
          "openings",
          "seed",
          "concurrency",
          "sprt",
          "adjudication",
          "options",
          "restart",
          "record",
          "strict",
          "engines",
          "submissions",
          "site",
          "roster",
          "grading",
          "candidates",
          "seeding",
          "sandbox",
          "hide",
          "limits");

  private TournamentFile() {}

  public static TournamentConfig read(Path file) {
    return read(file, (json, base) -> read(json, stem(file), base));
  }

  /** Reads something of a file, given its JSON and its folder. A complaint gets the file's name. */
  public static <T> T read(Path file, BiFunction<JsonValue, Path, T> reader) {
    String text = TextFiles.read(file, MOST_MEBIBYTES);
    try {
      return reader.apply(
          JsonText.parse(text), Objects.requireNonNull(file.toAbsolutePath().getParent()));
    } catch (InputException e) {
      throw e.at(file.toString());
    }
  }

  /** Returns a file's name without its ending. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  public static TournamentConfig read(JsonValue json, String defaultName, Path base) {
    checkVersion(json);
    if (LeagueFile.OWN_KEYS.stream().anyMatch(key -> json.get(key).isPresent())) {
      throw json.refusal(
          "\"deadline\" and \"league\" belong to a league's file. Start it with `awale league`, whose --final writes the file for a tournament. A tournament's own deadline goes into \"grading\".");
    }
    if (json.get(Conditions.TUNING).isPresent()) {
      throw json.refusal("a file with \"tune\" is for `awale tune`.");
    }
    return read(
        json.withKeys(KEYS),
        defaultName,
        base,
        json.get("sprt").isPresent() ? BuiltInOpenings.DECISIVE : BuiltInOpenings.BALANCED);
  }

  /**
   * Takes a file whose keys have been checked, and the openings that it has unless it says
   * otherwise.
   */
  public static TournamentConfig read(
      JsonValue json, String defaultName, Path base, BuiltInOpenings usualOpenings) {
    Rules rules = rules(json);
    EntryDefaults defaults = EntryDefaults.read(json);
    Openings openings =
        json.get("openings")
            .map(value -> openings(value, base, rules, usualOpenings))
            .orElseGet(() -> OpeningsSetting.DEFAULT.load(base, rules, usualOpenings));
    Format format =
        json.get("format")
            .map(value -> value.text(Formats::named))
            .orElse(RoundRobinScheduler.FORMAT);
    Conditions conditions =
        new Conditions(
            format.label(),
            rules,
            millis(json, "marginMs", 0).orElse(Timing.DEFAULT.margin()),
            openings.identity(),
            json.get("seed")
                .map(value -> value.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE))
                .orElse(1L),
            json.get("adjudication").map(AdjudicationSetting::read).orElse(Adjudication.NONE),
            null);
    Optional<Sprt> sprt = json.get("sprt").map(SprtSetting::read);

    FieldReader reader = new FieldReader(json, base, defaults);
    Field field = reader.field(format);
    List<String> engines =
        field.entries().stream()
            .filter(entry -> entry.source().kind() != StoredEntry.Kind.SUBMISSION)
            .map(EntryConfig::name)
            .toList();
    return new TournamentConfig(
        json.get("name")
            .map(value -> value.text(StoredEntry::checkedName))
            .orElse(Text.printable(defaultName)),
        conditions,
        json.get("openings").isEmpty() && json.get("seed").isEmpty()
            ? openings.unlessSecret()
            : openings,
        count(json, "rounds", format.mostRounds())
            .orElse(sprt.isPresent() ? TournamentConfig.DEFAULT_SPRT_ROUNDS : 1),
        field,
        reader.seeding().orElse(null),
        sprt.orElse(null),
        json.get("grading").map(value -> GradingSetting.read(value, engines)).orElse(null),
        millis(json, "startupMs", 1).orElse(TournamentConfig.DEFAULT_STARTUP),
        millis(json, "maxMoveMs", 1).orElse(Timing.DEFAULT.maxMove()),
        count(json, "concurrency", TournamentConfig.MOST_CONCURRENCY)
            .orElse(TournamentConfig.defaultConcurrency()),
        json.get("record").map(JsonValue::items).orElse(List.of()).stream()
            .map(item -> item.text(SearchDetail::parse))
            .collect(Collectors.toSet()),
        json.get("strict").map(JsonValue::flag).orElse(false));
  }

  public static void checkVersion(JsonValue json) {
    int version = count(json, "formatVersion", Integer.MAX_VALUE).orElse(FORMAT_VERSION);
    if (version > FORMAT_VERSION) {
      throw json.refusal(
          "its formatVersion is "
              + version
              + ", and this release reads up to "
              + FORMAT_VERSION
              + ". Use a newer release.");
    }
  }

  public static TimeControl timeControl(JsonValue json) {
    return json.get("timeControl")
        .map(value -> value.text(TimeControl::parse))
        .orElse(TournamentConfig.DEFAULT_TIME_CONTROL);
  }

  private static Rules rules(JsonValue json) {
    return new Rules(
        json.get("rules").map(value -> value.text(RuleSet::parse)).orElse(RuleSet.AWALE),
        json.get("playOut").map(JsonValue::flag).orElse(false),
        count(json, "maxPlies", Rules.HIGHEST_MAX_PLIES).orElse(Rules.DEFAULT_MAX_PLIES));
  }

  private static Openings openings(JsonValue value, Path base, Rules rules, BuiltInOpenings usual) {
    OpeningsSetting setting = OpeningsSetting.read(value);
    return value.placed(() -> setting.load(base, rules, usual));
  }

  private static Optional<Integer> count(JsonValue json, String key, int highest) {
    return json.get(key).map(value -> value.wholeNumber(1, highest));
  }

  public static Optional<Duration> millis(JsonValue json, String key, int lowest) {
    return json.get(key)
        .map(value -> Duration.ofMillis(value.wholeNumber(lowest, Timing.LONGEST_MILLIS)));
  }
}
