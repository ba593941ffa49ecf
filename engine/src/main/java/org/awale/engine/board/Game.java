package org.awale.engine.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable position with its history since the last capture, which is all that can repeat.
 *
 * <p>Moves are accepted past an ending, because a GUI may play by other rules than ours.
 */
public final class Game {
  public static final Game START = from(Position.START);

  private final Position position;
  private final @Nullable Game previous;
  private final @Nullable Sowing lastMove;
  private final int plies;

  private Game(Position position, @Nullable Game previous, @Nullable Sowing lastMove, int plies) {
    this.lastMove = lastMove;
    this.position = position;
    this.previous = previous;
    this.plies = plies;
  }

  public static Game from(Position start) {
    return new Game(start, null, null, 0);
  }

  public Position position() {
    return position;
  }

  /** The number of moves played since the starting position. */
  public int plies() {
    return plies;
  }

  public Optional<Sowing> lastMove() {
    return Optional.ofNullable(lastMove);
  }

  /** The game after a legal move, given as a pit from 0 to 5. */
  public Game play(int pit) {
    Position next = position.play(pit);
    boolean captured = next.seedsOnBoard() != position.seedsOnBoard();
    return new Game(next, captured ? null : this, new Sowing(position, pit), plies + 1);
  }

  /**
   * The game after a packed move list.
   *
   * @throws NotationException if a move is not legal
   */
  public Game play(String moves) {
    Game game = this;
    for (int i = 0; i < moves.length(); i++) {
      int pit = game.position.side().pit(moves.charAt(i));
      if (!game.position.isLegal(pit)) {
        throw game.illegal(moves.charAt(i));
      }
      game = game.play(pit);
    }
    return game;
  }

  /** The earlier positions since the last capture, oldest first. */
  public List<Position> history() {
    List<Position> history = new ArrayList<>();
    for (Game game = previous; game != null; game = game.previous) {
      history.add(game.position);
    }
    Collections.reverse(history);
    return history;
  }

  /** How the game ends in this position, if it does. */
  public Optional<Ending> ending(Rules rules) {
    if (!rules.playOut() && position.hasMajority()) {
      return Optional.of(Ending.MAJORITY);
    }
    if (position.legalMoves() == 0) {
      return Optional.of(Ending.FAMINE);
    }
    if (position.seedsOnBoard() <= rules.fewSeeds()) {
      return Optional.of(Ending.INDETERMINATION);
    }
    if (rules.repetition() && isRepetition()) {
      return Optional.of(Ending.REPETITION);
    }
    return plies >= rules.maxPlies() ? Optional.of(Ending.MOVE_LIMIT) : Optional.empty();
  }

  /** The moves that may be played, as letters: none once the game has ended. */
  public String legalLetters(Rules rules) {
    return ending(rules).isPresent() ? "" : position.legalLetters();
  }

  /** Nobody, if the game goes on or is drawn. */
  public Optional<Side> winner(Rules rules) {
    int lead = score(Side.SOUTH, rules) - score(Side.NORTH, rules);
    return ending(rules)
        .filter(ending -> lead != 0)
        .map(ending -> lead > 0 ? Side.SOUTH : Side.NORTH);
  }

  /** A side's store, with its row if the game ends here and gives it that. */
  public int score(Side side, Rules rules) {
    boolean takesRow =
        ending(rules)
            .filter(
                ending ->
                    ending == Ending.FAMINE
                        || (ending != Ending.MAJORITY && rules.leftovers() == Leftovers.OWN_ROW))
            .isPresent();
    return position.store(side) + (takesRow ? Row.sum(position.row(side)) : 0);
  }

  /**
   * The plies until the move limit ends the game. Once a GUI has played on to the limit or beyond,
   * there is none.
   */
  public int pliesLeft(Rules rules) {
    return plies < rules.maxPlies() ? rules.maxPlies() - plies : Integer.MAX_VALUE;
  }

  private boolean isRepetition() {
    for (Game game = previous; game != null; game = game.previous) {
      if (game.position.equals(position)) {
        return true;
      }
    }
    return false;
  }

  private NotationException illegal(char move) {
    String shown = move > ' ' && move <= '~' ? "'" + move + "'" : "an unprintable character";
    String legal = position.legalLetters();
    return new NotationException(
        "move "
            + (plies + 1)
            + ", "
            + shown
            + ", is not legal in "
            + position
            + (legal.isEmpty() ? ", which has no moves" : ", whose moves are " + legal));
  }
}
