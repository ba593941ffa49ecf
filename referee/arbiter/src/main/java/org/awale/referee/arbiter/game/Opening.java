package org.awale.referee.arbiter.game;

import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;

/** Where a game starts: a position, and packed moves from it that neither engine chose. */
public record Opening(Position start, String moves) {
  public static final Opening NONE = new Opening(Position.STARTPOS, "");

  /** Plays the opening, as far as the rules let the game go on. */
  public Game play(Rules rules) {
    Game game = new Game(rules, start);
    for (int i = 0; i < moves.length() && !game.isOver(); i++) {
      game = game.play(moves.charAt(i));
    }
    return game;
  }
}
