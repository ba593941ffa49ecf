package org.awale.engine.cli;

import java.util.Objects;
import java.util.Optional;
import org.awale.engine.board.Board;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RuleSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a position and its rules. */
final class PositionOptions {
  @Option(names = "--fen", paramLabel = "FEN", description = "The position to start from.")
  private String fen = Position.START.toString();

  @Option(names = "--moves", paramLabel = "MOVES", description = "Moves to play first, as in FfB.")
  private String moves = "";

  @Option(
      names = "--rules",
      paramLabel = "RULES",
      description = "${COMPLETION-CANDIDATES}. By default, awale.")
  private @Nullable RuleSet rules;

  @Option(names = "--play-out", description = "Play on after a store holds 25.")
  private boolean playOut;

  /**
   * Takes the start, the moves and the rules of a game. The options' moves follow it, and their
   * rules win.
   */
  void startFrom(OgnFile.RecordedGame game) {
    fen = game.tag("FEN").orElse(fen);
    moves = game.moves() + moves;
    rules = rules != null ? rules : game.rules().orElse(null);
    playOut |= game.tag("PlayOut").map(Boolean::parseBoolean).orElse(false);
  }

  Game game() {
    return game(fen, moves);
  }

  /** The game, with a FEN in place of {@code --fen}, or with moves after those of the options. */
  Game game(String fenOrMoves) {
    return game(fenWith(fenOrMoves), movesWith(fenOrMoves));
  }

  /** Says where a store of that game first held 25 seeds, if its moves go on from there. */
  Optional<String> decision(String fenOrMoves) {
    Game game = game(fenWith(fenOrMoves), "");
    String place = "before the first move";
    for (char move : movesWith(fenOrMoves).replaceAll("\\s", "").toCharArray()) {
      if (Math.max(game.position().ownStore(), game.position().oppStore()) > Board.HALF) {
        return Optional.of("The game was decided " + place + ", and was played on.");
      }
      game = game.play(String.valueOf(move));
      place = "at ply " + game.plies() + " (" + move + ")";
    }
    return Optional.empty();
  }

  private String fenWith(String fenOrMoves) {
    return fenOrMoves.contains("-") ? fenOrMoves : fen;
  }

  private String movesWith(String fenOrMoves) {
    return fenOrMoves.contains("-") ? moves : moves + fenOrMoves;
  }

  private static Game game(String fen, String moves) {
    return Game.from(Fen.parse(fen)).play(moves.replaceAll("\\s", ""));
  }

  RuleSet rules() {
    return Objects.requireNonNullElse(rules, RuleSet.AWALE);
  }

  boolean playOut() {
    return playOut;
  }
}
