package org.awale.engine.api;

import java.util.Optional;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Rules;

/**
 * A game: its rules, its position and the history that its endings depend on. It never changes, so
 * any thread may use it. To take a move back, keep the game from before it.
 */
public final class Game {
  final Rules rules;
  final org.awale.engine.board.Game played;

  private Game(Rules rules, org.awale.engine.board.Game played) {
    this.rules = rules;
    this.played = played;
  }

  /**
   * Returns a game at its start.
   *
   * @param rules {@code awale}, {@code abapa}, {@code awari} or {@code codingame}, and any house
   *     rules, as in {@code abapa,repetition=false,maxPlies=240}
   * @throws IllegalArgumentException if those are no rules
   */
  public static Game start(String rules) {
    Rules parsed = Rules.parse(rules);
    return new Game(parsed, org.awale.engine.board.Game.from(parsed.start()));
  }

  /**
   * Returns a game that begins in a position, with no history.
   *
   * @param rules as for {@link #start}
   * @param fen the twelve pits, the two stores and the side to move, as in {@code
   *     4-4-4-4-4-4-4-4-4-4-4-4-0-0-S}
   * @throws IllegalArgumentException if those are no rules, or that is no position under them
   */
  public static Game fromFen(String rules, String fen) {
    Rules parsed = Rules.parse(rules);
    return new Game(parsed, org.awale.engine.board.Game.from(Fen.parse(fen, parsed)));
  }

  /**
   * Returns the game after a move.
   *
   * @throws IllegalArgumentException if it is not among the {@link #legalMoves}
   */
  public Game play(char move) {
    Optional<Ending> ending = ending();
    if (ending.isPresent()) {
      throw new IllegalArgumentException(
          "the game has ended by " + ending.get() + " in " + fen() + ", so no move is legal");
    }
    return new Game(rules, played.play(String.valueOf(move)));
  }

  /**
   * Returns the game after some moves, such as {@code FfB} or {@code F f B}.
   *
   * @throws IllegalArgumentException if one of them is not legal
   */
  public Game play(String moves) {
    Game game = this;
    for (int i = 0; i < moves.length(); i++) {
      game = moves.charAt(i) == ' ' ? game : game.play(moves.charAt(i));
    }
    return game;
  }

  /** Returns the moves that may be played, such as {@code ACF}: none once the game has ended. */
  public String legalMoves() {
    return played.legalLetters(rules);
  }

  /** Returns the side to move. */
  public Side turn() {
    return Side.valueOf(played.position().side().name());
  }

  /**
   * Returns the seeds in a pit.
   *
   * @throws IllegalArgumentException if no pit has that letter
   */
  public int seeds(char pit) {
    Position position = played.position();
    for (org.awale.engine.board.Side owner : org.awale.engine.board.Side.values()) {
      if (owner.pit(pit) >= 0) {
        return Row.seeds(position.row(owner), owner.pit(pit));
      }
    }
    throw new IllegalArgumentException("the pits are A to F and a to f, not '" + pit + "'");
  }

  /**
   * Returns a side's captured seeds and, once the game has ended, those that it gets of the rest.
   */
  public int score(Side side) {
    return played.score(org.awale.engine.board.Side.valueOf(side.name()), rules);
  }

  /** Returns why the game is over, or nothing while it goes on. */
  public Optional<Ending> ending() {
    return played.ending(rules).map(ending -> Ending.valueOf(ending.name()));
  }

  /** Returns who has won, or nothing if the game goes on or is drawn. */
  public Optional<Side> winner() {
    return played.winner(rules).map(side -> Side.valueOf(side.name()));
  }

  /** Returns the move that led here, or nothing before the first. */
  public Optional<Move> lastMove() {
    return played
        .lastMove()
        .map(move -> new Move(move.letter(), move.sownLetters(), move.capturedLetters()));
  }

  /** Returns the position, as {@link #fromFen} reads it. */
  public String fen() {
    return played.position().toString();
  }

  /** Returns the rules, as {@link #start} reads them. */
  public String rules() {
    return rules.toString();
  }

  @Override
  public String toString() {
    return fen() + " under " + rules();
  }
}
