package org.awale.referee.league.pages;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.stats.AnchoredFit;
import org.awale.referee.tournament.json.RatingJson;
import org.awale.referee.tournament.json.RulesJson;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.json.StandingJson;
import org.awale.referee.tournament.json.TournamentJson;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.TimeUse;
import org.awale.referee.tournament.store.GameFilter;

/** Puts a league into a tournament's shape. Each entry stands there with the version that plays. */
public record LeagueStandings(LeagueSnapshot league) {
  private static final String FORMAT = "league";

  /** Draws the standings as they are now. */
  public static TournamentJson of(LeagueState state) {
    List<GameRecord> latest = state.reader().latest(GameFilter.ALL, 0, TournamentJson.LATEST_GAMES);
    long forfeited = state.reader().forfeitedGames();
    return new LeagueStandings(state.snapshot()).json(latest, forfeited);
  }

  private TournamentJson json(List<GameRecord> latest, long forfeited) {
    TournamentConfig games = league.config().games();
    LeagueFacts facts = league.facts();
    List<LeagueVersion> field =
        facts.playing().stream()
            .sorted(
                Comparator.comparing(
                        (LeagueVersion version) -> !league.results().hasPlayed(version))
                    .thenComparingDouble(version -> -league.ratings().elo(version.player()))
                    .thenComparing(version -> facts.entry(version.entry()).alias()))
            .toList();
    List<TournamentJson.Row> rows = new ArrayList<>();
    int rank = 0;
    for (LeagueVersion version : field) {
      rows.add(row(version, facts.isRung(version) ? 0 : ++rank));
    }
    long played = league.results().games();
    int inPlay = league.inPlay().total();
    List<String> withdrawn =
        facts.students().stream()
            .filter(entry -> entry.withdrawn() && entry.chosen() > 0)
            .map(LeagueEntry::alias)
            .sorted()
            .toList();
    return new TournamentJson(
        Json.FORMAT_VERSION,
        new TournamentJson.Heading(
            games.name(),
            FORMAT,
            RulesJson.described(games.conditions().rules()),
            league.config().timeControl().toString()),
        TournamentJson.Progress.of(
            played, played + inPlay, inPlay > 0 ? RunState.PLAYING : RunState.IDLE, null),
        new TournamentJson.Totals(0, forfeited, firstMove()),
        rows,
        TournamentJson.crosstable(
            field,
            (row, column) -> league.results().between(row.player(), column.player()).rated()),
        latest.stream().map(new PublicGames(league)::row).toList(),
        new TournamentJson.Corrections(withdrawn, List.of(), List.of()),
        TournamentJson.FormatDetails.BY_RATING);
  }

  private TournamentJson.Row row(LeagueVersion version, int rank) {
    VersionTotals totals = league.results().totals(version.player());
    LeagueRatings ratings = league.ratings();
    Version described = new PublicGames(league).describe(version);
    Results results = new Results(totals.wins(), totals.draws(), totals.losses());
    return TournamentJson.Row.of(
        new StandingJson(
            rank,
            league.facts().entry(version.entry()).alias(),
            StandingJson.Score.of(results, results.points()),
            new RatingJson(ratings.elo(version.player()), ratings.margin(version.player())),
            totals.forfeits(),
            new StandingJson.Engine(version.number(), described.digest(), ""),
            StandingJson.TieBreaks.NONE),
        TournamentJson.Role.NONE,
        new TimeUse(totals.moves(), totals.totalMicros(), totals.longestMicros()),
        List.of(),
        List.of(
            new TournamentJson.EntryVersion(
                version.number(), described.timeControl(), described.digest(), false)));
  }

  /**
   * Rates South against North over all games. The two of a pair have the same engines, so their
   * strengths cancel.
   */
  private RatingJson firstMove() {
    // The totals have a game that both sides forfeited as a loss for each.
    int games = -league.results().bothForfeited();
    int halfPoints = 0;
    for (LeagueVersion version : league.facts().versions()) {
      games += league.results().totals(version.player()).southGames();
      halfPoints += league.results().totals(version.player()).southHalfPoints();
    }
    List<AnchoredFit.Pairing> sides =
        List.of(new AnchoredFit.Pairing(1, 0, games, halfPoints / 2.0));
    AnchoredFit.Rating south = AnchoredFit.of(2, sides, Map.of(0, 0.0), side -> 0).rating(1);
    return new RatingJson(south.elo(), south.margin());
  }
}
