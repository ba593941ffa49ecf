package org.awale.referee.app.web.play;

import java.util.Locale;
import java.util.Optional;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.ogn.OgnGame;
import org.awale.referee.arbiter.rules.Game;
import org.jspecify.annotations.Nullable;

/**
 * A game from the play page, with its forfeit if it had one.
 *
 * @param forfeit how it was cut short, which its moves cannot show
 */
record PlayedGame(Game game, @Nullable Outcome forfeit) {
  static final String TERMINATION_TAG = "Termination";
  static final String WINNER_TAG = "Winner";

  /** Ignores the forfeit if the moves have already ended the game. */
  static PlayedGame forfeited(Game game, Termination termination, Winner winner) {
    return new PlayedGame(
        game, game.isOver() ? null : new Outcome(game.score(), winner, termination));
  }

  /**
   * Reads an OGN game. Termination tags that are not ours, as other programs write, are ignored.
   */
  static PlayedGame of(OgnGame record) {
    Game game = record.replay();
    String ending = record.tag(TERMINATION_TAG).orElse("").toLowerCase(Locale.ROOT);
    String winner = record.tag(WINNER_TAG).orElse("").toLowerCase(Locale.ROOT);
    boolean isForfeit =
        Termination.forfeits().stream().anyMatch(each -> each.label().equals(ending));
    return isForfeit && winner.matches("south|north|none")
        ? forfeited(game, Termination.parse(ending), Winner.parse(winner))
        : new PlayedGame(game, null);
  }

  Optional<Outcome> outcome() {
    return game.ending()
        .map(ending -> new Outcome(game.score(), Winner.by(game.score()), Termination.of(ending)))
        .or(() -> Optional.ofNullable(forfeit));
  }
}
