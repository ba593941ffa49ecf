package org.awale.referee.arbiter.check;

import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Fault;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.text.Text;

/** Rejects an illegal move, with a hint at what the engine's author most likely got wrong. */
final class MoveValidator {
  private MoveValidator() {}

  static void requireLegal(Position position, String move, String ruleHint) throws EngineFailure {
    boolean isLetter = move.length() == 1 && Position.LETTERS.contains(move);
    if (isLetter && position.isLegal(move.charAt(0))) {
      return;
    }
    String why;
    String hint = ruleHint;
    if (move.equals("0000")) {
      why = "0000 says that there is no move";
      hint = "Whenever a legal move exists, play one. " + ruleHint;
    } else if (!isLetter) {
      why = "that is not the letter of a pit";
      hint = "Print the pit's letter and nothing else: A to F for South, a to f for North.";
    } else {
      why = position.whyIllegal(move.charAt(0));
      if (!position.mover().owns(Position.LETTERS.indexOf(move))) {
        hint =
            "Play for the side to move: it changes with each move of the list, and from game to"
                + " game. South's letters are A to F, and North's are a to f. "
                + ruleHint;
      }
    }
    throw new EngineFailure(
        Fault.ILLEGAL_MOVE,
        "It played %s in %s, but %s. Legal: %s."
            .formatted(Text.quoted(move), position, why, position.legalMoves()),
        hint);
  }
}
