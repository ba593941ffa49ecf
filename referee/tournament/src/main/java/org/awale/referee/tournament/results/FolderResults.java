package org.awale.referee.tournament.results;

import java.util.List;
import java.util.Optional;
import org.awale.referee.tournament.export.GameOgn;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.StageJson;

/**
 * The results in a tournament's folder.
 *
 * @param queries with its own connection, so that a long search delays no standings
 */
public record FolderResults(LiveStandings standings, GameQueries queries)
    implements PublicResults, AutoCloseable {
  @Override
  public void catchUp() {
    standings.catchUp();
  }

  @Override
  public String json() {
    return standings.json();
  }

  @Override
  public String name(String id) {
    return standings.contest().name(id);
  }

  @Override
  public StageJson stage(int round) {
    return StageJson.of(standings.contest(), round);
  }

  @Override
  public Optional<GameJson.Whole> game(String id) {
    return withId(id).map(found -> GameJson.whole(found.contest(), found.current()));
  }

  @Override
  public Optional<String> ogn(String id) {
    return withId(id).map(found -> new GameOgn(found.contest()).commented(found.current()));
  }

  @Override
  public List<GameJson.Row> latest(GameSearch search) {
    GameQueries.Found found = queries.latest(search);
    return found.games().stream().map(game -> GameJson.row(found.contest(), game)).toList();
  }

  @Override
  public void close() {
    queries.close();
    standings.close();
  }

  private Optional<GameQueries.Found> withId(String id) {
    return Optional.of(queries.withId(id)).filter(found -> !found.games().isEmpty());
  }
}
