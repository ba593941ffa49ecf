package org.awale.engine.cli;

import java.util.Objects;
import java.util.Optional;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a position and its rules. */
final class PositionOptions {
  @Option(
      names = "--fen",
      paramLabel = "FEN",
      description = "The position to start from, if not the rules' own start.")
  private @Nullable String fen;

  @Option(names = "--moves", paramLabel = "MOVES", description = "Moves to play first, as in FfB.")
  private String moves = "";

  @Option(
      names = "--rules",
      paramLabel = "RULES",
      description = RulesOption.DESCRIPTION + " By default, awale.")
  private @Nullable Rules rules;

  @Option(names = "--play-out", description = "Play on after a store holds a majority.")
  private boolean playOut;

  /**
   * Takes the start, the first moves and the rules of a game. The options' moves follow those, and
   * their rules win.
   *
   * @throws NotationException if the game is not one under those rules
   */
  void startFrom(OgnFile.RecordedGame game, int plies) {
    fen = game.tag("FEN").orElse(fen);
    rules = game.rules(rules);
    String recorded = game.moves().substring(0, plies);
    game(fen, recorded);
    moves = recorded + moves;
  }

  Game game() {
    return game(fen, moves);
  }

  /** The game, with a FEN in place of {@code --fen}, or with moves after those of the options. */
  Game game(String fenOrMoves) {
    return game(fenWith(fenOrMoves), movesWith(fenOrMoves));
  }

  /** Says where a store of that game first held a majority, if its moves go on from there. */
  Optional<String> decision(String fenOrMoves) {
    Game game = game(fenWith(fenOrMoves), "");
    String place = "before the first move";
    for (char move : movesWith(fenOrMoves).replaceAll("\\s", "").toCharArray()) {
      if (game.position().hasMajority()) {
        return Optional.of("The game was decided " + place + ", and was played on.");
      }
      game = game.play(String.valueOf(move));
      place = "at ply " + game.plies() + " (" + move + ")";
    }
    return Optional.empty();
  }

  private @Nullable String fenWith(String fenOrMoves) {
    return fenOrMoves.contains("-") ? fenOrMoves : fen;
  }

  private String movesWith(String fenOrMoves) {
    return fenOrMoves.contains("-") ? moves : moves + fenOrMoves;
  }

  private Game game(@Nullable String start, String played) {
    return Game.from(start == null ? rules().start() : Fen.parse(start, rules()))
        .play(played.replaceAll("\\s", ""));
  }

  Rules rules() {
    Rules named = Objects.requireNonNullElse(rules, Rules.AWALE);
    return playOut ? named.withPlayOut(true) : named;
  }
}
