package org.awale.referee.tournament.openings;

import java.util.Random;
import java.util.function.Predicate;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;

/**
 * Draws an opening for any rules: random moves that take nothing, and after which a short search
 * finds neither side ahead. Stored runs and their shards rely on getting the same ones again.
 *
 * @param depth how many plies the search looks ahead
 */
record LevelOpening(Rules rules, int plies, int depth) {
  /** Takes a test that the opening's last position must pass too. */
  Opening draw(Random random, Predicate<Position> isWanted) {
    Position start = rules.start();
    while (true) {
      Position position = start;
      StringBuilder moves = new StringBuilder();
      while (moves.length() < plies && goesOnUntaken(position)) {
        String legal = position.legalMoves(rules.grandSlam());
        char move = legal.charAt(random.nextInt(legal.length()));
        moves.append(move);
        position = position.play(move, rules.grandSlam());
      }
      if (goesOnUntaken(position) && isWanted.test(position) && isLevel(position)) {
        // Moves count towards maxPlies, and must not use up a short game.
        return rules.maxPlies() > 2 * plies
            ? new Opening(start, moves.toString())
            : new Opening(position, "");
      }
    }
  }

  private boolean goesOnUntaken(Position position) {
    return position.seedsOnBoard() == rules.seeds() && position.hasLegalMove();
  }

  /** Whoever moves last in a search looks better than they are, so each side does so once. */
  private boolean isLevel(Position position) {
    return lead(position, depth - 1, -1, 1) == 0 && lead(position, depth, -1, 1) == 0;
  }

  /** Returns the mover's lead in seeds by alpha-beta search, within the bounds given. */
  private int lead(Position position, int pliesLeft, int lowest, int highest) {
    if (pliesLeft == 0 || !position.hasLegalMove()) {
      Side mover = position.mover();
      return position.stores().of(mover) - position.stores().of(mover.opponent());
    }
    int best = lowest;
    String legal = position.legalMoves(rules.grandSlam());
    for (int i = 0; i < legal.length() && best < highest; i++) {
      Position next = position.play(legal.charAt(i), rules.grandSlam());
      best = Math.max(best, -lead(next, pliesLeft - 1, -highest, -best));
    }
    return best;
  }
}
