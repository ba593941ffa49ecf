package org.awale.referee.league.pages;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.tournament.export.GameOgn;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.StageJson;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.results.GameSearch;
import org.awale.referee.tournament.results.PublicResults;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.jspecify.annotations.Nullable;

/** What everybody may see of a league. */
public final class PublicPages implements PublicResults {
  private static final Pattern ROUND = Pattern.compile("([0-9]{1,9})-.*");

  /**
   * The standings share the cores with the games, so they get no more than this share of the time.
   */
  private static final int STANDINGS_SHARE = 10;

  private final LeagueState state;

  private String json = "";
  private @Nullable LeagueSnapshot drawn;
  private long nextNanos = System.nanoTime();

  public PublicPages(LeagueState state) {
    this.state = state;
  }

  /** A snapshot is always up to date. */
  @Override
  public void catchUp() {}

  @Override
  public synchronized String json() {
    long began = System.nanoTime();
    if (!state.snapshot().equals(drawn) && began - nextNanos >= 0) {
      drawn = state.snapshot();
      json = Json.text(LeagueStandings.of(state));
      nextNanos =
          began
              + Math.min(
                  STANDINGS_SHARE * (System.nanoTime() - began), TimeUnit.SECONDS.toNanos(1));
    }
    return json;
  }

  public String history() {
    return Json.text(HistoryJson.of(state.snapshot()));
  }

  @Override
  public String name(String id) {
    return state.snapshot().facts().entry(id).alias();
  }

  @Override
  public StageJson stage(int round) {
    return StageJson.plain(round);
  }

  @Override
  public Optional<GameJson.Whole> game(String id) {
    return find(id).map(game -> GameJson.whole(game, state.config().games().conditions().rules()));
  }

  @Override
  public Optional<String> ogn(String id) {
    TournamentConfig games = state.config().games();
    return find(id).map(new GameOgn(games.name(), games.conditions())::commented);
  }

  @Override
  public List<GameJson.Row> latest(GameSearch search) {
    List<GameRecord> games =
        state.reader().latest(search.filter(this::idOf), search.offset(), search.limit());
    return games.stream().map(new PublicGames(state.snapshot())::row).toList();
  }

  private Optional<RuledGame> find(String id) {
    Matcher round = ROUND.matcher(id);
    List<GameRecord> games =
        round.matches() ? state.reader().round(Integer.parseInt(round.group(1))) : List.of();
    return games.stream()
        .filter(game -> game.key().id().equals(id))
        .findFirst()
        .map(new PublicGames(state.snapshot())::ruled);
  }

  /** No entry has the id "", so an unknown alias finds no games. */
  private String idOf(String alias) {
    return state.snapshot().facts().entries().stream()
        .filter(entry -> entry.alias().equals(alias))
        .map(LeagueEntry::id)
        .findFirst()
        .orElse("");
  }
}
