package org.awale.referee.tournament.results;

/** What spectators may know of a tournament or a league. Any thread may call it. */
public interface PublicResults {
  /** Reads what has been stored since the last call. */
  void catchUp();

  /** Returns the standings, as {@code /api/tournament} has them. */
  String json();

  /** Returns the public name of the entry with an id. */
  String name(String id);

  /** Returns every game that was played under an id, the oldest first. */
  GameQueries.Found withId(String id);

  /** Returns a page of the games that count, the latest first. */
  GameQueries.Found latest(GameSearch search);
}
