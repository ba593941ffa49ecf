package org.awale.referee.tournament.settings.file;

import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.Spsa;
import org.awale.referee.stats.TunedParameter;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Field;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.DialInSource;

/** Reads a tuning's file: a tournament file with one engine, and the key {@code tune}. */
public final class TuneFile {
  private static final List<String> SHARED_KEYS =
      List.of(
          "formatVersion",
          "name",
          "rules",
          "playOut",
          "maxPlies",
          "timeControl",
          "marginMs",
          "startupMs",
          "maxMoveMs",
          "openings",
          "seed",
          "concurrency",
          "adjudication",
          "options",
          "restart",
          "record",
          "strict",
          "engines",
          "sandbox",
          "limits",
          Conditions.TUNING);
  private static final int MOST_PAIRS = 1_000;

  // OpenBench's defaults.
  private static final int USUAL_PAIRS = 8;
  private static final double USUAL_ALPHA = 0.602;
  private static final double USUAL_GAMMA = 0.101;
  private static final double USUAL_A_RATIO = 0.1;

  private TuneFile() {}

  /** Returns a tournament of the engine against itself. */
  public static TournamentConfig read(Path file) {
    return TournamentFile.read(file, (json, base) -> read(json, TournamentFile.stem(file), base));
  }

  private static TournamentConfig read(JsonValue json, String defaultName, Path base) {
    TournamentFile.checkVersion(json);
    Spsa spsa = spsa(json.withKeys(SHARED_KEYS).require(Conditions.TUNING), base);
    if (json.require("engines").items().size() != 1) {
      throw json.require("engines").refusal("a tuning has one engine, which plays against itself.");
    }
    TournamentConfig games = TournamentFile.read(json, defaultName, base, BuiltInOpenings.DECISIVE);
    EntryConfig engine = games.entries().get(0);
    if (engine.source() instanceof DialInSource) {
      throw json.require("engines")
          .refusal(
              "an engine that dials in cannot play itself. Enter it by \"tcp\" or by a command.");
    }
    for (TunedParameter parameter : spsa.parameters()) {
      if (engine.options().keySet().stream().anyMatch(parameter.name()::equalsIgnoreCase)) {
        throw json.refusal(
            Text.quoted(parameter.name())
                + " is tuned, so it cannot be among the \"options\" too. Remove it there.");
      }
    }
    Conditions usual = games.conditions();
    return new TournamentConfig(
        games.name(),
        new Conditions(
            SpsaScheduler.FORMAT.label(),
            usual.rules(),
            usual.margin(),
            usual.openings(),
            usual.seed(),
            usual.adjudication(),
            spsa),
        games.openings(),
        spsa.rounds(),
        new Field(
            List.of(engine.named("plus"), engine.named("minus")), null, games.field().isolation()),
        /* seeding= */ null,
        /* sprt= */ null,
        /* grading= */ null,
        games.startup(),
        games.maxMove(),
        games.concurrency(),
        games.recorded(),
        games.strict());
  }

  private static Spsa spsa(JsonValue json, Path base) {
    json.withKeys(List.of("parameters", "iterations", "pairs", "alpha", "gamma", "A_ratio"));
    int pairs =
        json.get("pairs").map(value -> value.wholeNumber(1, MOST_PAIRS)).orElse(USUAL_PAIRS);
    return new Spsa(
        TunedParameters.read(json.require("parameters"), base),
        json.require("iterations").wholeNumber(1, TournamentConfig.MOST_ROUNDS / pairs),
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
