package org.awale.referee.league.pages;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.stats.AnchoredRatings;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.PublicEvidence;
import org.awale.referee.tournament.json.TournamentJson;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.results.GameSearch;
import org.awale.referee.tournament.results.PublicResults;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.store.GameFilter;
import org.jspecify.annotations.Nullable;

/** A league as everybody may see it: under aliases, and without a word that an engine wrote. */
public final class PublicPages implements PublicResults {
  private static final Pattern ROUND = Pattern.compile("([0-9]{1,9})-.*");

  /** The standings hold the state's monitor, so they get no more than this share of the time. */
  private static final int STANDINGS_SHARE = 10;

  /** A rung, as a milestone. Its rating is fixed once the rungs have played each other. */
  record RungJson(String name, double elo, boolean fixed) {}

  record HistoryJson(
      int formatVersion,
      @Nullable String deadline,
      List<RungJson> rungs,
      List<EntryHistoryJson> entries) {}

  record EntryHistoryJson(String name, List<RatedVersionJson> versions) {}

  record RatedVersionJson(int number, String uploadedAt, int games, double elo, double eloMargin) {}

  private final LeagueState state;
  private final LeagueStandings standings;

  /** It has the league's name and rules, for the games' renderers. */
  private final Contest contest;

  private String json = "";
  private long revision = -1;
  private long nextNanos = System.nanoTime();

  public PublicPages(LeagueState state) {
    this.state = state;
    this.standings = new LeagueStandings(state);
    TournamentConfig games = state.config.games();
    contest =
        Contest.of(
            new Manifest(
                games.name(), games.conditions(), List.of(), 0, List.of(), null, Shard.WHOLE));
  }

  /** The facts are in memory, and always up to date. */
  @Override
  public void catchUp() {}

  @Override
  public synchronized String json() {
    long began = System.nanoTime();
    if (revision != state.revision() && began - nextNanos >= 0) {
      revision = state.revision();
      json =
          Json.text(
              standings.json(
                  state.reader.latest(GameFilter.ALL, 0, TournamentJson.LATEST_GAMES).stream()
                      .map(this::row)
                      .toList()));
      nextNanos =
          began
              + Math.min(
                  STANDINGS_SHARE * (System.nanoTime() - began), TimeUnit.SECONDS.toNanos(1));
    }
    return json;
  }

  /** Returns the rating of each version that has played, for the chart of the term. */
  public String history() {
    HistoryJson history;
    synchronized (state) {
      history =
          new HistoryJson(
              Json.FORMAT_VERSION,
              state.classDeadline().map(Instant::toString).orElse(null),
              rungs(),
              state.facts.students().stream()
                  .filter(LeagueEntry::plays)
                  .map(entry -> new EntryHistoryJson(entry.alias(), ratedVersions(entry)))
                  // The roster's order would give the names away.
                  .sorted(Comparator.comparing(EntryHistoryJson::name))
                  .toList());
    }
    return Json.text(history);
  }

  @Override
  public String name(String id) {
    synchronized (state) {
      return state.facts.entry(id).alias();
    }
  }

  @Override
  public GameQueries.Found withId(String id) {
    Matcher round = ROUND.matcher(id);
    List<GameRecord> games =
        round.matches() ? state.reader.round(Integer.parseInt(round.group(1))) : List.of();
    return found(games.stream().filter(game -> game.key().id().equals(id)).toList());
  }

  @Override
  public GameQueries.Found latest(GameSearch search) {
    return found(state.reader.latest(search.filter(this::idOf), search.offset(), search.limit()));
  }

  /** Returns the rungs that have played, the weakest first. */
  List<RungJson> rungs() {
    synchronized (state) {
      return state.facts.playing().stream()
          .filter(
              version ->
                  state.facts.isRung(version) && state.facts.totals(version.player()).games() > 0)
          .map(
              rung ->
                  new RungJson(
                      rung.entry(),
                      Figures.rounded(state.facts.ratings().fit().elo(rung.player()), 1),
                      rung.anchor() != null))
          .sorted(Comparator.comparingDouble(RungJson::elo))
          .toList();
    }
  }

  GameJson.Row row(GameRecord game) {
    return GameJson.row(contest, ruled(game));
  }

  /** Returns a game under aliases, with only the public part of what it holds. */
  RuledGame ruled(GameRecord game) {
    return new RuledGame(
        PublicEvidence.withoutEngineOutput(game, GameRef.of(game), game.startedAt()),
        participant(game, Side.SOUTH),
        participant(game, Side.NORTH),
        GameStatus.COUNTS,
        game.outcome().winner(),
        List.of());
  }

  private RuledGame.Participant participant(GameRecord game, Side side) {
    synchronized (state) {
      LeagueVersion version =
          state.facts.version(game.key().name(side), game.attempt().version(side));
      return new RuledGame.Participant(name(version.entry()), standings.describe(version), "");
    }
  }

  private GameQueries.Found found(List<GameRecord> games) {
    return new GameQueries.Found(contest, games.stream().map(this::ruled).toList());
  }

  /** No entry has the id "", so an unknown alias finds no games. */
  private String idOf(String alias) {
    synchronized (state) {
      return state.facts.entries().stream()
          .filter(entry -> entry.alias().equals(alias))
          .map(LeagueEntry::id)
          .findFirst()
          .orElse("");
    }
  }

  private List<RatedVersionJson> ratedVersions(LeagueEntry entry) {
    AnchoredRatings fit = state.facts.ratings().fit();
    return state.facts.versionsOf(entry.id()).stream()
        .filter(version -> state.facts.totals(version.player()).games() > 0)
        .map(
            version ->
                new RatedVersionJson(
                    version.number(),
                    Instant.ofEpochMilli(version.uploadedMs())
                        .truncatedTo(ChronoUnit.SECONDS)
                        .toString(),
                    state.facts.totals(version.player()).games(),
                    Figures.rounded(fit.elo(version.player()), 1),
                    Figures.rounded(fit.margin(version.player()), 1)))
        .toList();
  }
}
