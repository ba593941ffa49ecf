package org.awale.referee.arbiter.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/** A game up to some move. Immutable: playing a move gives a new game. */
public final class Game {
  private final Rules rules;
  private final Position start;
  private final Position position;
  private final String moves;
  private final @Nullable History history;
  private final @Nullable Ending ending;

  /** The earlier positions, the latest first. */
  private record History(Position position, @Nullable History earlier) {}

  /** Makes a game from the start that the rules have. */
  public Game(Rules rules) {
    this(rules, rules.start());
  }

  /** Makes a game from a position, or refuses one with another number of seeds than the rules'. */
  public Game(Rules rules, Position start) {
    this(rules, start, start, "", null);
    if (start.seedsInGame() != rules.seeds()) {
      throw new InputException(
          "the position %s has %s seeds, and a game with seedsPerPit=%s has %s."
              .formatted(start, start.seedsInGame(), rules.seedsPerPit(), rules.seeds()));
    }
  }

  private Game(
      Rules rules, Position start, Position position, String moves, @Nullable History history) {
    this.rules = rules;
    this.start = start;
    this.position = position;
    this.moves = moves;
    this.history = history;
    this.ending = findEnding();
  }

  public Rules rules() {
    return rules;
  }

  public Position start() {
    return start;
  }

  public Position position() {
    return position;
  }

  /** Returns the packed moves since the start. */
  public String moves() {
    return moves;
  }

  /** Returns the start, and the position after each move. */
  public List<Position> positions() {
    Deque<Position> positions = new ArrayDeque<>(plies() + 1);
    positions.add(position);
    for (History past = history; past != null; past = past.earlier) {
      positions.addFirst(past.position);
    }
    return List.copyOf(positions);
  }

  public int plies() {
    return moves.length();
  }

  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  public boolean isOver() {
    return ending != null;
  }

  /** Returns the letters of the moves that the position allows, also if the game has ended. */
  public String legalMoves() {
    return position.legalMoves(rules.grandSlam());
  }

  public boolean isLegal(char move) {
    return position.isLegal(move, rules.grandSlam());
  }

  /** Returns the game after a move, or refuses the move with the reason. */
  public Game play(char move) {
    if (ending != null) {
      throw refusal(move, "the game has ended by " + ending.label());
    }
    if (!isLegal(move)) {
      throw refusal(move, position.whyIllegal(move) + ". The legal moves are " + legalMoves());
    }
    return new Game(
        rules,
        start,
        position.play(move, rules.grandSlam()),
        moves.concat(String.valueOf(move)),
        new History(position, history));
  }

  /** Returns the game after some packed moves. */
  public Game play(String packedMoves) {
    Game game = this;
    for (int i = 0; i < packedMoves.length(); i++) {
      game = game.play(packedMoves.charAt(i));
    }
    return game;
  }

  /** Returns the game after as many packed moves as can be played, such as an engine's line. */
  public Game playWhileLegal(String packedMoves) {
    Game game = this;
    for (int i = 0;
        i < packedMoves.length() && !game.isOver() && game.isLegal(packedMoves.charAt(i));
        i++) {
      game = game.play(packedMoves.charAt(i));
    }
    return game;
  }

  /** Returns the stores, with each side's own row where the ending awards it. */
  public Score score() {
    boolean rowsCount =
        ending == Ending.FAMINE
            || (ending != null
                && ending != Ending.MAJORITY
                && rules.leftovers() == Leftovers.OWN_ROW);
    if (!rowsCount) {
      return position.stores();
    }
    return position
        .stores()
        .plus(Side.SOUTH, position.seedsInRow(Side.SOUTH))
        .plus(Side.NORTH, position.seedsInRow(Side.NORTH));
  }

  private @Nullable Ending findEnding() {
    Score stores = position.stores();
    if (!rules.playOut() && Math.max(stores.south(), stores.north()) >= rules.majority()) {
      return Ending.MAJORITY;
    }
    if (!position.hasLegalMove()) {
      return Ending.FAMINE;
    }
    if (position.seedsOnBoard() <= rules.fewSeeds()) {
      return Ending.INDETERMINATION;
    }
    if (rules.repetition() && isRepetition()) {
      return Ending.REPETITION;
    }
    return plies() >= rules.maxPlies() ? Ending.MOVE_LIMIT : null;
  }

  /** Seeds never return to the board, so no position from before a capture can recur. */
  private boolean isRepetition() {
    int seeds = position.seedsOnBoard();
    for (History past = history;
        past != null && past.position.seedsOnBoard() == seeds;
        past = past.earlier) {
      if (past.position.equals(position)) {
        return true;
      }
    }
    return false;
  }

  private InputException refusal(char move, String cause) {
    return new InputException(
        "move "
            + (plies() + 1)
            + ", "
            + Text.quoted(String.valueOf(move))
            + ", is not legal in "
            + position
            + ": "
            + cause
            + ".");
  }
}
