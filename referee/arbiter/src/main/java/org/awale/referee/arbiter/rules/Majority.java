package org.awale.referee.arbiter.rules;

import java.util.List;
import java.util.Optional;

/**
 * The point at which a store first held over half of the seeds, which decides a game however long
 * it is played on.
 *
 * @param ply how many moves had been played; 0 if the game began so
 * @param score the stores at that point
 */
public record Majority(int ply, Score score) {
  /** Returns where a game was decided, if it has moves after that. */
  public static Optional<Majority> passedIn(Game game) {
    List<Position> positions = game.positions();
    for (int ply = 0; ply < game.plies(); ply++) {
      Score stores = positions.get(ply).stores();
      if (Math.max(stores.south(), stores.north()) > game.rules().seeds() / 2) {
        return Optional.of(new Majority(ply, stores));
      }
    }
    return Optional.empty();
  }

  /** Tells whether a game ends by majority before its moves do. An illegal move raises nothing. */
  public static boolean isPassed(Game start, String moves) {
    Game game = start.playWhileLegal(moves);
    return game.plies() - start.plies() < moves.length()
        && game.ending().orElse(null) == Ending.MAJORITY;
  }

  /** Returns the place in the game's packed moves, as in "at ply 3 (F)". */
  public String place(String moves) {
    return ply == 0
        ? "before the first move"
        : "at ply " + ply + " (" + moves.charAt(ply - 1) + ")";
  }
}
