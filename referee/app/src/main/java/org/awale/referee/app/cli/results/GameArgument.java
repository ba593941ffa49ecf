package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.results.GameQueries;

/** Finds the game that a command line names: by its id, or by its round and two names. */
final class GameArgument {
  static final String DESCRIPTION =
      "The game's id, such as 3-alpha-beta. Or its round, South and North, as three words.";

  private GameArgument() {}

  static GameQueries.Found find(Path folder, List<String> words) {
    if (words.size() > 1 && (words.size() != 3 || !words.get(0).matches("[0-9]{1,9}"))) {
      throw new InputException("give a game's id, or a round and two names, as in `3 alpha beta`.");
    }
    try (GameQueries queries = new GameQueries(folder)) {
      return queries.require(
          words.size() == 1
              ? words.get(0)
              : queries.idOf(Integer.parseInt(words.get(0)), words.get(1), words.get(2)));
    }
  }
}
