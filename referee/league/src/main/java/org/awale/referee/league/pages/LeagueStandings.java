package org.awale.referee.league.pages;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.stats.AnchoredRatings;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.RatingJson;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.json.TournamentJson;
import org.awale.referee.tournament.model.Version;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.standings.Results;

/** Puts a league into a tournament's shape. Each entry stands there with the version that plays. */
public record LeagueStandings(LeagueState state) {
  private static final String FORMAT = "league";

  public TournamentJson json(List<GameJson.Row> latest) {
    long played = state.reader.games();
    long forfeited = state.reader.forfeitedGames();
    TournamentConfig games = state.config.games();
    synchronized (state) {
      LeagueFacts facts = state.facts;
      List<LeagueVersion> field =
          facts.playing().stream()
              .sorted(
                  Comparator.comparing(
                          (LeagueVersion version) -> facts.totals(version.player()).games() == 0)
                      .thenComparingDouble(version -> -facts.ratings().fit().elo(version.player()))
                      .thenComparing(version -> facts.entry(version.entry()).alias()))
              .toList();
      List<TournamentJson.Row> rows = new ArrayList<>();
      int rank = 0;
      for (LeagueVersion version : field) {
        rows.add(row(version, facts.isRung(version) ? 0 : ++rank));
      }
      long inPlay = state.scheduler.scheduledGames();
      return new TournamentJson(
          Json.FORMAT_VERSION,
          games.name(),
          FORMAT,
          games.conditions().rules().ruleSet().label(),
          state.config.timeControl().toString(),
          played,
          played + inPlay,
          true,
          (inPlay > 0 ? RunState.PLAYING : RunState.IDLE).label(),
          null,
          0,
          forfeited,
          firstMove(),
          rows,
          TournamentJson.crosstable(field, this::between),
          null,
          latest,
          facts.students().stream()
              .filter(entry -> entry.withdrawn() && entry.chosen() > 0)
              .map(LeagueEntry::alias)
              .sorted()
              .toList(),
          List.of(),
          List.of(),
          null);
    }
  }

  /** Its fingerprint is made of what is public anyway. The caller holds the state's monitor. */
  Version describe(LeagueVersion version) {
    LeagueEntry entry = state.facts.entry(version.entry());
    String timeControl =
        !entry.rung()
            ? state.config.timeControl().toString()
            : state.config.games().entries().stream()
                .filter(
                    rung -> rung.name().equals(entry.id()) && entry.chosen() == version.number())
                .map(rung -> rung.timeControl().toString())
                .findFirst()
                .orElse(Version.UNKNOWN.timeControl());
    return new Version(
        version.number(), timeControl, Map.of(entry.id(), String.valueOf(version.number())));
  }

  private TournamentJson.Row row(LeagueVersion version, int rank) {
    VersionTotals totals = state.facts.totals(version.player());
    AnchoredRatings fit = state.facts.ratings().fit();
    Version described = describe(version);
    boolean moved = totals.moves() > 0;
    return new TournamentJson.Row(
        rank,
        state.facts.entry(version.entry()).alias(),
        described.timeControl(),
        totals.games(),
        totals.wins(),
        totals.draws(),
        totals.losses(),
        totals.wins() + totals.draws() / 2.0,
        Figures.rounded(fit.elo(version.player()), 1),
        Figures.rounded(fit.margin(version.player()), 1),
        totals.forfeits(),
        moved ? (Double) Figures.rounded(totals.totalMicros() / 1e3 / totals.moves(), 1) : null,
        moved ? (Double) Figures.rounded(totals.longestMicros() / 1e3, 1) : null,
        version.number(),
        described.digest(),
        "",
        0,
        0,
        0,
        0,
        List.of(),
        List.of(
            new TournamentJson.EntryVersion(
                version.number(), described.timeControl(), described.digest(), false)));
  }

  private Results between(LeagueVersion row, LeagueVersion column) {
    AnchoredRatings fit = state.facts.ratings().fit();
    return fit.games(row.player(), column.player()) == 0
        ? Results.NONE
        : new Results(
            fit.count(row.player(), column.player(), 2),
            fit.count(row.player(), column.player(), 1),
            fit.count(row.player(), column.player(), 0));
  }

  /**
   * Rates South against North over all games. The two of a pair have the same engines, so their
   * strengths cancel.
   */
  private RatingJson firstMove() {
    // The totals have a game that both sides forfeited as a loss for each.
    int games = -state.facts.ratings().unratedGames();
    int halfPoints = 0;
    for (int player = 0; player < state.facts.players(); player++) {
      games += state.facts.totals(player).southGames();
      halfPoints += state.facts.totals(player).southHalfPoints();
    }
    AnchoredRatings sides = new AnchoredRatings();
    sides.admit(1);
    sides.anchor(0, 0);
    sides.add(1, 0, halfPoints / 2, halfPoints % 2, games - (halfPoints + 1) / 2);
    sides.refine(1);
    return new RatingJson(Figures.rounded(sides.elo(1), 1), Figures.rounded(sides.margin(1), 1));
  }
}
