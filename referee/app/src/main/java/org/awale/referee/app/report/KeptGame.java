package org.awale.referee.app.report;

import java.util.Comparator;
import java.util.SplittableRandom;
import org.awale.referee.tournament.json.PublicEvidence;
import org.awale.referee.tournament.model.RuledGame;

/**
 * A game whose replay a report may hold.
 *
 * @param lot orders the games of a round, so that the alphabet does not
 */
record KeptGame(RuledGame game, long lot) {
  static final Comparator<KeptGame> FIRST_TO_GO =
      Comparator.comparingInt((KeptGame kept) -> kept.game.key().round())
          .thenComparingLong(KeptGame::lot);

  /** Lets go of the full evidence, which is many times the size of the game. */
  static KeptGame of(RuledGame game) {
    long players = ((long) game.key().south().hashCode() << 32) + game.key().north().hashCode();
    return new KeptGame(
        new RuledGame(
            PublicEvidence.in(game.played()),
            game.south(),
            game.north(),
            game.status(),
            game.winner(),
            game.rulings()),
        new SplittableRandom(players + game.key().round()).nextLong());
  }

  int plies() {
    return game.played().moves().length();
  }
}
