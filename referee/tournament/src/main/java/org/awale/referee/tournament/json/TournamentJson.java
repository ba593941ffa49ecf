package org.awale.referee.tournament.json;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.OptionWarning;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.standings.Merit;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.MatchText;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as the pages read it. Each field is chosen by name: a stored entry also holds paths.
 *
 * @param latest the games that ended last, the latest first
 */
public record TournamentJson(
    int formatVersion,
    String name,
    String format,
    String rules,
    @Nullable String timeControl,
    long played,
    long scheduled,
    boolean running,
    String state,
    @Nullable Long secondsLeft,
    long duplicates,
    long forfeitedGames,
    RatingJson firstMove,
    List<Row> standings,
    Json.Raw crosstable,
    @Nullable Test sprt,
    List<GameJson.Row> latest,
    List<String> withdrawn,
    List<RulingJson> rulings,
    List<TieJson> pairings,
    @Nullable TuningJson tune) {
  public static final int LATEST_GAMES = 6;

  /** One entry's standing. */
  public record Row(
      int rank,
      String name,
      String timeControl,
      int games,
      int wins,
      int draws,
      int losses,
      double points,
      double elo,
      double eloMargin,
      Map<String, Integer> forfeits,
      @Nullable Double meanMoveMs,
      @Nullable Double longestMoveMs,
      int version,
      String fingerprint,
      String idName,
      int byes,
      int walkovers,
      double buchholz,
      double sonnebornBerger,
      List<String> doubtfulOptions,
      List<EntryVersion> versions) {}

  /**
   * One version of an entry.
   *
   * @param sameEngine whether it has the engine of the version before it
   */
  public record EntryVersion(
      int number, String timeControl, String fingerprint, boolean sameEngine) {}

  /** A sequential test. Each point of its curve is a number of pairs and the LLR then. */
  public record Test(
      double elo0,
      double elo1,
      double lower,
      double upper,
      double llr,
      @Nullable String accepted,
      List<List<Number>> curve,
      String tested,
      String baseline,
      long pairs,
      @Nullable RatingJson difference,
      String model) {}

  public static TournamentJson of(
      Standings standings, List<GameJson.Row> latest, RunState run, @Nullable Duration timeLeft) {
    RunState state = RunState.of(standings, run);
    Manifest manifest = standings.manifest();
    Contest contest = standings.contest();
    return new TournamentJson(
        Json.FORMAT_VERSION,
        manifest.name(),
        manifest.conditions().format(),
        manifest.rules().ruleSet().label(),
        standings.timeControl().orElse(null),
        standings.games(),
        standings.scheduled(),
        state.isRunning(),
        state.label(),
        timeLeft == null ? null : (Long) timeLeft.toSeconds(),
        standings.duplicates(),
        Termination.forfeits().stream()
            .mapToLong(kind -> standings.terminations().getOrDefault(kind, 0L))
            .sum(),
        RatingJson.of(standings.firstMove()),
        standings.rows().stream().map(TournamentJson::row).toList(),
        crosstable(standings.rows(), standings::between),
        Optional.ofNullable(standings.sprt()).map(test -> test(test, standings)).orElse(null),
        latest,
        manifest.ids().stream().filter(contest::isWithdrawn).map(contest::name).toList(),
        RulingJson.all(contest),
        TieJson.all(standings),
        TuningJson.of(standings));
  }

  public static Map<String, Integer> forfeits(Standing row) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    row.forfeits().forEach((kind, count) -> counts.put(kind.label(), count));
    return counts;
  }

  private static Row row(Standing row) {
    Results results = row.results();
    Merit merit = row.merit();
    boolean moved = row.time().moves() > 0;
    return new Row(
        row.rank(),
        row.name(),
        row.version().timeControl(),
        results.games(),
        results.wins(),
        results.draws(),
        results.losses(),
        merit.points(),
        Figures.rounded(row.elo(), 1),
        Figures.rounded(row.eloMargin(), 1),
        forfeits(row),
        moved ? (Double) Figures.rounded(row.time().meanMillis(), 1) : null,
        moved ? (Double) Figures.rounded(row.time().longestMillis(), 1) : null,
        row.version().number(),
        row.version().digest(),
        row.idName(),
        merit.byes(),
        merit.walkovers(),
        merit.buchholz(),
        merit.sonnebornBerger(),
        row.warnings().stream().map(OptionWarning::option).toList(),
        versions(row.entry().versions()));
  }

  private static List<EntryVersion> versions(List<Version> all) {
    return all.stream()
        .map(
            version ->
                new EntryVersion(
                    version.number(),
                    version.timeControl(),
                    version.digest(),
                    version.number() > 1 && version.hasEngineOf(all.get(version.number() - 2))))
        .toList();
  }

  /** It has a million cells for 1,000 entries. */
  public static <T> Json.Raw crosstable(List<T> entries, BiFunction<T, T, Results> between) {
    StringJoiner table = new StringJoiner(",", "[", "]");
    for (T row : entries) {
      StringBuilder cells = new StringBuilder();
      for (T column : entries) {
        Results cell = between.apply(row, column);
        cells.append(cells.isEmpty() ? '[' : ',');
        if (cell.games() == 0) {
          cells.append("null");
        } else {
          cells
              .append('[')
              .append(cell.wins())
              .append(',')
              .append(cell.draws())
              .append(',')
              .append(cell.losses())
              .append(']');
        }
      }
      table.add(cells.append(']'));
    }
    return new Json.Raw(table.toString());
  }

  private static Test test(SprtProgress.State state, Standings standings) {
    List<String> names =
        standings.manifest().ids().stream().map(standings.contest()::name).toList();
    Pentanomial pairs = state.pairs();
    boolean measured =
        pairs.pairs() > 0 && Double.isFinite(pairs.elo()) && Double.isFinite(pairs.eloMargin());
    Sprt sprt = state.sprt();
    return new Test(
        sprt.elo0(),
        sprt.elo1(),
        Figures.rounded(sprt.lowerBound(), 3),
        Figures.rounded(sprt.upperBound(), 3),
        Figures.rounded(state.llr(), 3),
        MatchText.accepted(state).orElse(null),
        state.curve().stream()
            .map(point -> List.<Number>of(point.pairs(), Figures.rounded(point.llr(), 3)))
            .toList(),
        names.get(0),
        names.get(1),
        pairs.pairs(),
        measured
            ? new RatingJson(Figures.rounded(pairs.elo(), 1), Figures.rounded(pairs.eloMargin(), 1))
            : null,
        sprt.model().label());
  }
}
