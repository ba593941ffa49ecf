package org.awale.engine.search;

import java.util.function.Function;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;

/** Shorthand for the tests of the players. */
final class PlayerFixtures {
  private PlayerFixtures() {}

  static Game at(String fen) {
    return Game.from(Fen.parse(fen));
  }

  static Settings small() {
    return new Settings().hashMegabytes(1);
  }

  static Line line(Player player, Game game, Settings settings, Limits limits) {
    return player.choose(game, settings, limits, SearchControl.started(), progress -> {});
  }

  /** A player of a kind as a function from a game to its move at a depth. */
  static Function<Game, String> mover(PlayerKind kind, Settings settings, int depth) {
    Player player = kind.create();
    return game ->
        line(player, game, settings, Limits.NONE.withDepth(depth)).moves().substring(0, 1);
  }

  /** The moves of two players in turn, until the settings' rules end the game. */
  static String out(
      Game start, Settings settings, Function<Game, String> first, Function<Game, String> second) {
    StringBuilder moves = new StringBuilder();
    Game game = start;
    while (game.ending(settings.rules()).isEmpty()) {
      String move = (moves.length() % 2 == 0 ? first : second).apply(game);
      moves.append(move);
      game = game.play(move);
    }
    return moves.toString();
  }

  /** The final count of the side that moves first. */
  static int count(
      Game start, Settings settings, Function<Game, String> first, Function<Game, String> second) {
    Game end = start.play(out(start, settings, first, second));
    return end.score(start.position().side(), settings.rules());
  }
}
