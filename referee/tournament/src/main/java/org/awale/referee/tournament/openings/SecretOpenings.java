package org.awale.referee.tournament.openings;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Hashes;

/**
 * The openings that a secret gives the rounds: random moves that take nothing, and after which a
 * short search finds neither side ahead. Each is worked out when it is asked for, since a resume
 * has most of them stored.
 */
public final class SecretOpenings extends AbstractList<Opening> {
  private static final int PLIES = 16;
  private static final int SEARCH_DEPTH = 6;

  private final long secret;
  private final int rounds;
  private final int maxPlies;
  private final Map<Integer, Opening> drawn = new HashMap<>();

  public SecretOpenings(long secret, int rounds, int maxPlies) {
    this.secret = secret;
    this.rounds = rounds;
    this.maxPlies = maxPlies;
  }

  @Override
  public int size() {
    return rounds;
  }

  @Override
  public synchronized Opening get(int index) {
    return drawn.computeIfAbsent(Objects.checkIndex(index, rounds), this::draw);
  }

  private Opening draw(int index) {
    // The state of a Random can be worked out from an opening, so each round gets its own.
    Random random = new Random(Hashes.numberOf(secret + " opening " + index));
    while (true) {
      Position position = Position.STARTPOS;
      StringBuilder moves = new StringBuilder();
      while (moves.length() < PLIES
          && position.seedsOnBoard() == position.seedsInGame()
          && position.hasLegalMove()) {
        String legal = position.legalMoves(Rules.DEFAULT.grandSlam());
        char move = legal.charAt(random.nextInt(legal.length()));
        moves.append(move);
        position = position.play(move, Rules.DEFAULT.grandSlam());
      }
      if (position.seedsOnBoard() == position.seedsInGame()
          && position.hasLegalMove()
          && isLevel(position)) {
        // Moves count towards maxPlies, and must not use up a short game.
        return maxPlies > 2 * PLIES
            ? new Opening(Position.STARTPOS, moves.toString())
            : new Opening(position, "");
      }
    }
  }

  /** Whoever moves last in a search looks better than they are, so each side does so once. */
  private static boolean isLevel(Position position) {
    return lead(position, SEARCH_DEPTH - 1, -1, 1) == 0 && lead(position, SEARCH_DEPTH, -1, 1) == 0;
  }

  /** Returns the mover's lead in seeds by alpha-beta search, within the bounds given. */
  private static int lead(Position position, int depth, int lowest, int highest) {
    if (depth == 0 || !position.hasLegalMove()) {
      Side mover = position.mover();
      return position.stores().of(mover) - position.stores().of(mover.opponent());
    }
    int best = lowest;
    String legal = position.legalMoves(Rules.DEFAULT.grandSlam());
    for (int i = 0; i < legal.length() && best < highest; i++) {
      best =
          Math.max(
              best,
              -lead(
                  position.play(legal.charAt(i), Rules.DEFAULT.grandSlam()),
                  depth - 1,
                  -highest,
                  -best));
    }
    return best;
  }
}
