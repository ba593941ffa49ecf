package org.awale.referee.tournament.results;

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
  public GameQueries.Found withId(String id) {
    return queries.withId(id);
  }

  @Override
  public GameQueries.Found latest(GameSearch search) {
    return queries.latest(search);
  }

  @Override
  public void close() {
    queries.close();
    standings.close();
  }
}
