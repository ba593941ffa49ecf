package org.awale.referee.tournament.json;

import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.OptionWarning;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.standings.TimeUse;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as the pages read it. Each field is chosen by name: a stored entry also holds paths.
 *
 * @param latest the games that ended last, the latest first
 */
public record TournamentJson(
    int formatVersion,
    @Flattened Heading heading,
    @Flattened Progress progress,
    @Flattened Totals totals,
    List<Row> standings,
    Json.Raw crosstable,
    List<GameJson.Row> latest,
    @Flattened Corrections corrections,
    @Flattened FormatDetails details) {
  public static final int LATEST_GAMES = 6;

  /** What is played. It has a time control only if all entries have the same. */
  public record Heading(
      String name,
      String format,
      @Flattened RulesJson.Described rules,
      @Nullable String timeControl) {}

  /** How far the games have got. */
  public record Progress(
      long played, long scheduled, boolean running, String state, @Nullable Long secondsLeft) {
    public static Progress of(
        long played, long scheduled, RunState state, @Nullable Duration timeLeft) {
      return new Progress(
          played,
          scheduled,
          state.isRunning(),
          state.label(),
          timeLeft == null ? null : (Long) timeLeft.toSeconds());
    }
  }

  /** What the games add up to, whoever played them. */
  public record Totals(long duplicates, long forfeitedGames, RatingJson firstMove) {}

  /** The names of the withdrawn entries, the rulings, and the games that those bear on. */
  public record Corrections(
      List<String> withdrawn, List<RulingJson> rulings, List<RuledResultJson> ruledResults) {}

  /** What only some formats have. The pages choose their views by these, not by a name. */
  public record FormatDetails(
      List<String> rankedBy,
      boolean ranksByBuchholz,
      boolean bracket,
      List<String> stageTitles,
      @Nullable SprtJson sprt,
      List<TieJson> pairings,
      @Nullable TuningJson tune) {
    public static final FormatDetails BY_RATING =
        new FormatDetails(List.of("rating"), false, false, List.of(), null, List.of(), null);
  }

  /** What an entry is to its format: how far it got in a knockout, or a gauntlet's candidate. */
  public record Role(int stageReached, boolean candidate) {
    public static final Role NONE = new Role(0, false);
  }

  /** One entry's standing. An entry that has not moved has no times. */
  public record Row(
      @Flattened StandingJson standing,
      @Flattened Role role,
      String timeControl,
      @Nullable Double meanMoveMs,
      @Nullable Double longestMoveMs,
      List<String> doubtfulOptions,
      List<EntryVersion> versions) {

    /** Takes the entry's versions, the oldest first. */
    public static Row of(
        StandingJson standing,
        Role role,
        TimeUse time,
        List<String> doubtfulOptions,
        List<EntryVersion> versions) {
      boolean moved = time.moves() > 0;
      return new Row(
          standing,
          role,
          versions.get(versions.size() - 1).timeControl(),
          moved ? (Double) time.meanMillis() : null,
          moved ? (Double) time.longestMillis() : null,
          doubtfulOptions,
          versions);
    }
  }

  /**
   * One version of an entry.
   *
   * @param sameEngine whether it has the engine of the version before it
   */
  public record EntryVersion(
      int number, String timeControl, String fingerprint, boolean sameEngine) {}

  public static TournamentJson of(
      Standings standings, List<GameJson.Row> latest, RunState run, @Nullable Duration timeLeft) {
    Manifest manifest = standings.manifest();
    Contest contest = standings.contest();
    return new TournamentJson(
        Json.FORMAT_VERSION,
        new Heading(
            manifest.name(),
            manifest.conditions().format(),
            RulesJson.described(manifest.rules()),
            standings.timeControl().orElse(null)),
        Progress.of(
            standings.games(), standings.scheduled(), RunState.of(standings, run), timeLeft),
        totals(standings.totals()),
        standings.rows().stream().map(TournamentJson::row).toList(),
        crosstable(standings.rows(), standings::between),
        latest,
        new Corrections(
            manifest.ids().stream().filter(contest::isWithdrawn).map(contest::name).toList(),
            RulingJson.all(contest),
            RuledResultJson.all(standings)),
        new FormatDetails(
            standings.format().criteria().stream().map(Format.Criterion::label).toList(),
            standings.format().criteria().contains(Format.Criterion.BUCHHOLZ),
            standings.format().isBracket(),
            standings.format().stageTitles(contest),
            SprtJson.of(standings),
            TieJson.all(standings),
            TuningJson.of(standings)));
  }

  private static Totals totals(Standings.Totals totals) {
    return new Totals(
        totals.duplicates(),
        Termination.forfeits().stream()
            .mapToLong(kind -> totals.terminations().getOrDefault(kind, 0L))
            .sum(),
        RatingJson.of(totals.firstMove()));
  }

  private static Row row(Standing row) {
    return Row.of(
        StandingJson.of(row),
        new Role(row.merit().stageReached(), row.entry().candidate()),
        row.conduct().time(),
        row.conduct().warnings().stream()
            .filter(OptionWarning::isMisfit)
            .map(OptionWarning::option)
            .toList(),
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

  /** Writes the crosstable by hand, since that of 1,000 entries has a million cells. */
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
}
