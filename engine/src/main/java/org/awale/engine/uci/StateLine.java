package org.awale.engine.uci;

import java.util.Locale;
import java.util.Optional;
import org.awale.engine.board.Ending;
import org.awale.engine.board.Game;
import org.awale.engine.board.Rules;
import org.awale.engine.board.Side;
import org.awale.engine.board.Sowing;

/** The answer to {@code state}: pairs of a key and one word, so that a client needs no rule. */
final class StateLine {
  /** For a position that was refused, since the client waits for an answer all the same. */
  static final String NONE = "state none";

  private StateLine() {}

  static String of(Game game, Rules rules) {
    Optional<Ending> ending = game.ending(rules);
    Optional<Sowing> last = game.lastMove();
    String winner =
        game.winner(rules)
            .map(side -> side.name().toLowerCase(Locale.ROOT))
            .orElse(ending.isPresent() ? "draw" : "none");
    return ("state fen " + game.position())
        + (" legal " + word(game.legalLetters(rules)))
        + (" ending " + ending.map(Ending::toString).orElse("none"))
        + (" score " + game.score(Side.SOUTH, rules) + "-" + game.score(Side.NORTH, rules))
        + (" winner " + winner)
        + (" last " + last.map(move -> String.valueOf(move.letter())).orElse("-"))
        + (" sown " + last.map(Sowing::sownLetters).orElse("-"))
        + (" taken " + word(last.map(Sowing::capturedLetters).orElse("")));
  }

  private static String word(String letters) {
    return letters.isEmpty() ? "-" : letters;
  }
}
