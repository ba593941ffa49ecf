package org.awale.referee.tournament.settings.match;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.GauntletScheduler;
import org.awale.referee.tournament.schedule.RoundRobinScheduler;
import org.awale.referee.tournament.settings.Field;
import org.awale.referee.tournament.settings.Isolation;
import org.awale.referee.tournament.settings.KeyValues;
import org.awale.referee.tournament.settings.Openings;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.file.BuiltInOpenings;
import org.awale.referee.tournament.settings.file.OpeningsSetting;
import org.awale.referee.tournament.source.EngineArgument;
import org.jspecify.annotations.Nullable;

/**
 * What a command line asks of a match. Our own flags fill it in, and then those of other tournament
 * managers.
 */
public final class MatchSettings {

  private static final int USUAL_ROUNDS = 10;

  public final List<EngineSettings> engines = new ArrayList<>();
  public final Set<SearchDetail> recorded = EnumSet.noneOf(SearchDetail.class);
  public final List<GameLog> logs = new ArrayList<>();
  public @Nullable String name;
  public Format format = RoundRobinScheduler.FORMAT;

  /** How many of the first engines a gauntlet tests. */
  public int candidates = 1;

  public @Nullable Integer rounds;
  public @Nullable Sprt sprt;
  public Rules rules = Rules.of(RuleSet.AWALE);
  public Adjudication adjudication = Adjudication.NONE;

  /** The rule for draws if {@link #adjudication} has none. */
  public Adjudication.@Nullable Draw usualDraw;

  public OpeningsSetting openings = OpeningsSetting.DEFAULT;
  public long seed = 1;

  /**
   * Whether a new match takes a random seed in place of {@link #seed}, and a stored one its own.
   */
  public boolean drawsSeed;

  public Timing timing = Timing.DEFAULT;
  public Duration startup = TournamentConfig.DEFAULT_STARTUP;
  public int concurrency = TournamentConfig.defaultConcurrency();
  public boolean strict;
  public boolean keepTranscripts;

  /** A book may be long, and a match may be looked for in several folders. */
  private @Nullable Openings loadedOpenings;

  /** Returns the engines, each with a name of its own. */
  public List<EngineSettings> namedEngines() {
    Iterator<String> names =
        EngineArgument.distinctNames(
                engines.stream()
                    .filter(engine -> engine.name().isEmpty())
                    .map(EngineSettings::engine)
                    .toList())
            .iterator();
    return engines.stream()
        .map(
            engine ->
                engine.named(
                    engine.name().isEmpty()
                        ? names.next()
                        : StoredEntry.checkedName(engine.name())))
        .toList();
  }

  /**
   * Returns the engines as release 1.0.0 named them, if it could have played them and did so
   * otherwise.
   */
  public Optional<List<EngineSettings>> enginesAsReleased() {
    List<String> names =
        engines.stream()
            .filter(engine -> engine.name().isEmpty())
            .map(engine -> EngineArgument.name(engine.engine()))
            .toList();
    if (engines.size() != 2 || names.size() != 2 || !names.get(0).equals(names.get(1))) {
      return Optional.empty();
    }
    List<EngineSettings> lettered =
        IntStream.range(0, 2)
            .mapToObj(i -> engines.get(i).named(EngineArgument.lettered(names.get(i), i)))
            .toList();
    return Optional.of(lettered).filter(released -> !released.equals(namedEngines()));
  }

  public TournamentConfig tournament(List<EngineSettings> named) {
    return tournament(named, seed);
  }

  public TournamentConfig tournament(List<EngineSettings> named, long chosenSeed) {
    return tournament(
        named,
        format,
        adjudication.draw() != null || usualDraw == null
            ? adjudication
            : new Adjudication(adjudication.resign(), usualDraw, adjudication.maxMoves(), true),
        chosenSeed);
  }

  /** Returns the tournament that earlier releases made of the same command. */
  public TournamentConfig tournamentAsReleased(List<EngineSettings> named) {
    return tournament(
        named,
        format.isGauntlet() ? GauntletScheduler.FORMAT : format,
        adjudication.countingAsFastchess(false),
        seed);
  }

  private TournamentConfig tournament(
      List<EngineSettings> named, Format played, Adjudication adjudged, long chosenSeed) {
    List<String> names = named.stream().map(EngineSettings::name).toList();
    for (String each : names) {
      if (names.indexOf(each) != names.lastIndexOf(each)) {
        throw new InputException(
            "two engines have the name " + Text.quoted(each) + ". Give each its own.");
      }
    }
    int pairs =
        Objects.requireNonNullElse(
            rounds, sprt == null ? USUAL_ROUNDS : TournamentConfig.DEFAULT_SPRT_ROUNDS);
    if (loadedOpenings == null) {
      loadedOpenings =
          openings.load(
              Path.of(""),
              rules,
              sprt != null || pairs > BuiltInOpenings.BALANCED_SIZE
                  ? BuiltInOpenings.DECISIVE
                  : BuiltInOpenings.BALANCED);
    }
    Openings list = loadedOpenings;
    return new TournamentConfig(
        Objects.requireNonNullElse(
            name,
            names.size() > 3
                ? names.get(0) + " and " + (names.size() - 1) + " others"
                : String.join(" vs ", names)),
        new Conditions(
            played.label(), rules, timing.margin(), list.identity(), chosenSeed, adjudged, null),
        list,
        KeyValues.wholeNumber(
            "the number of rounds", String.valueOf(pairs), 1, format.mostRounds()),
        new Field(
            named.stream().map(EngineSettings::entry).toList(),
            names.subList(0, Math.min(candidates, names.size())),
            Isolation.DEFAULT),
        /* seeding= */ null,
        sprt,
        /* grading= */ null,
        startup,
        timing.maxMove(),
        concurrency,
        recorded,
        strict);
  }
}
