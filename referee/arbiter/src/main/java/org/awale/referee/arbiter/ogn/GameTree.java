package org.awale.referee.arbiter.ogn;

import java.util.List;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;

/** A game with its variations, all of which are legal and within the limits. */
public final class GameTree {
  public static final int MAX_NESTING = 100;
  static final int MAX_VARIATIONS = 1_000;

  private final Game game;
  private final List<Variation> variations;
  private int variationCount;
  private int moveCount;

  /** Refuses variations that are past a limit, begin outside their line or have an illegal move. */
  public GameTree(Game game, List<Variation> given) {
    Variation line = inStandardForm(new Variation(0, game.moves(), given), 0);
    if (!line.variations().isEmpty()) {
      replayVariations(new Game(game.rules(), game.start()), line);
    }
    this.game = game;
    this.variations = line.variations();
  }

  public Game game() {
    return game;
  }

  /** Each takes the place of a move, unless the game has none. */
  public List<Variation> variations() {
    return variations;
  }

  public static InputException nestedTooDeep() {
    return new InputException(
        "variations are nested deeper than the limit of " + MAX_NESTING + ".");
  }

  private Variation inStandardForm(Variation line, int depth) {
    if (depth > MAX_NESTING) {
      throw nestedTooDeep();
    }
    variationCount += line.variations().size();
    if (variationCount > MAX_VARIATIONS) {
      throw new InputException("a game has more than the limit of 1,000 variations.");
    }
    moveCount += line.moves().length();
    if (moveCount > Rules.HIGHEST_MAX_PLIES) {
      throw new InputException(
          "a game and its variations have more than the limit of 10,000 moves.");
    }
    return new Variation(
        line.ply(),
        line.moves(),
        line.variations().stream()
            .map(each -> inStandardForm(inPlaceOfAMove(each, line), depth + 1))
            .toList());
  }

  /**
   * The notation has no variation that only goes on, so such a one repeats its line's last move.
   */
  private static Variation inPlaceOfAMove(Variation variation, Variation line) {
    if (variation.moves().isEmpty()) {
      throw new InputException("a variation has no moves.");
    }
    if (variation.ply() < line.ply() || variation.ply() > line.endPly()) {
      throw new InputException(
          "a variation begins at ply %s, but its line runs from %s to %s."
              .formatted(variation.ply(), line.ply(), line.endPly()));
    }
    if (variation.ply() < line.endPly() || line.moves().isEmpty()) {
      return variation;
    }
    String last = line.moves().substring(line.moves().length() - 1);
    return new Variation(variation.ply() - 1, last + variation.moves(), variation.variations());
  }

  private static void replayVariations(Game before, Variation line) {
    Game game = before;
    for (Variation variation : line.variations()) {
      game =
          game.play(
              line.moves().substring(game.plies() - line.ply(), variation.ply() - line.ply()));
      try {
        game.play(variation.moves());
      } catch (InputException illegal) {
        throw illegal.at(
            "the variation " + MoveText.numbered(variation.ply(), variation.moves().charAt(0)));
      }
      replayVariations(game, variation);
    }
  }
}
