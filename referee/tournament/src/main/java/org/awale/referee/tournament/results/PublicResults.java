package org.awale.referee.tournament.results;

import java.util.List;
import java.util.Optional;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.StageJson;

/** What spectators may know of a tournament or a league. Any thread may call it. */
public interface PublicResults {
  /** Reads what has been stored since the last call. */
  void catchUp();

  /** Returns the standings, as {@code /api/tournament} has them. */
  String json();

  /** Returns the public name of the entry with an id. */
  String name(String id);

  /** Returns the stage of the games that have a round in their id. */
  StageJson stage(int round);

  /** Returns the game under an id that counts, or else the latest. */
  Optional<GameJson.Whole> game(String id);

  /** Returns the same game as OGN, with its comments. */
  Optional<String> ogn(String id);

  /** Returns a page of the games that count, the latest first. */
  List<GameJson.Row> latest(GameSearch search);
}
