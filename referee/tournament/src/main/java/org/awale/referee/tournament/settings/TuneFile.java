package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.Spsa;
import org.awale.referee.stats.TunedParameter;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.source.DialInSource;

/** Reads a tuning's file: a tournament file with one engine, and the key {@code tune}. */
public final class TuneFile {
  private static final String ONE_ENGINE = "its one engine plays against itself";
  private static final int MOST_PAIRS = 1_000;

  // OpenBench's defaults.
  private static final int USUAL_PAIRS = 8;
  private static final double USUAL_ALPHA = 0.602;
  private static final double USUAL_GAMMA = 0.101;
  private static final double USUAL_A_RATIO = 0.1;

  private TuneFile() {}

  /** Returns the settings of a tournament of the engine against itself. */
  public static Specification read(Path file, SettingsReader reader) {
    Map<Key<?>, String> reasons =
        new HashMap<>(
            Map.of(
                Keys.FORMAT, ONE_ENGINE,
                Keys.CANDIDATES, ONE_ENGINE,
                Keys.SEEDING, ONE_ENGINE,
                Keys.ROUNDS, "its length is set by \"iterations\" and \"pairs\" in \"tune\"",
                Keys.SPRT,
                    "it plays all its iterations, and then prints the match that tests them"));
    reader.extensions().stream()
        .flatMap(extension -> extension.keys().stream())
        .forEach(key -> reasons.put(key, ONE_ENGINE));
    Specification settings = reader.read(file, TournamentFile.notFor("a tuning", reasons));
    EntryConfig engine = settings.placed(() -> engine(settings));
    settings.set(Keys.ENGINES, List.of(engine.named("plus"), engine.named("minus")));
    settings.set(Keys.FORMAT, SpsaScheduler.FORMAT);
    settings.set(Keys.ROUNDS, settings.get(Keys.TUNE).rounds());
    return settings;
  }

  private static EntryConfig engine(Specification settings) {
    List<TunedParameter> parameters = settings.get(Keys.TUNE).parameters();
    if (settings.get(Keys.ENGINES).size() != 1) {
      throw new InputException("engines: a tuning has one engine, which plays against itself.");
    }
    EntryConfig engine = settings.get(Keys.ENGINES).get(0);
    if (engine.source() instanceof DialInSource) {
      throw new InputException(
          "engines: an engine that dials in cannot play itself. Enter it by \"tcp\" or by a command.");
    }
    for (TunedParameter parameter : parameters) {
      if (engine.options().keySet().stream().anyMatch(parameter.name()::equalsIgnoreCase)) {
        throw new InputException(
            Text.quoted(parameter.name())
                + " is tuned, so it cannot be among the \"options\" too. Remove it there.");
      }
    }
    return engine;
  }

  static Spsa spsa(JsonValue json, Specification settings) {
    json.withKeys(List.of("parameters", "iterations", "pairs", "alpha", "gamma", "A_ratio"));
    int pairs = json.wholeNumber("pairs", 1, MOST_PAIRS, USUAL_PAIRS);
    return new Spsa(
        TunedParameters.read(json.require("parameters"), settings.folder()),
        json.require("iterations").wholeNumber(1, Format.MOST_ROUNDS / pairs),
        pairs,
        fraction(json, "alpha", USUAL_ALPHA),
        fraction(json, "gamma", USUAL_GAMMA),
        fraction(json, "A_ratio", USUAL_A_RATIO));
  }

  private static double fraction(JsonValue json, String key, double usual) {
    double value = json.get(key).map(JsonValue::number).orElse(usual);
    if (value < 0 || value > 1) {
      throw json.require(key).refusal("it must be from 0 to 1.");
    }
    return value;
  }
}
