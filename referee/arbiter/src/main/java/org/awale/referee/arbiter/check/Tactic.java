package org.awale.referee.arbiter.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;

/**
 * A position with two legal moves, of which one is plainly better.
 *
 * @param right the better move
 */
record Tactic(Game game, char right) {
  private static final int TRIES = 200_000;

  /** What makes a move the better one. */
  enum Kind {
    /** It wins at once, and the other move does not win by force within three more. */
    WIN,
    /**
     * It captures nothing, and leaves the opponent nothing to capture. The other move lets the
     * opponent win at once.
     */
    DEFEND
  }

  /**
   * Returns the same tactics each time, each for South and then for North. Some rules have none.
   */
  static List<Tactic> forBothSides(Kind kind, Rules rules, int count) {
    Random random = new Random(kind.name().hashCode());
    List<Tactic> found = new ArrayList<>();
    for (int tries = 0; tries < TRIES && found.size() < 2 * count; tries++) {
      int[] own = row(random, 2);
      int[] other = row(random, 5);
      int stored = rules.seeds() - IntStream.of(own).sum() - IntStream.of(other).sum();
      // Any capture wins for the side that leads.
      int lead = rules.majority() - 2;
      int ownStore = kind == Kind.WIN ? lead : stored - lead;
      if (stored >= lead) {
        of(kind, rules, fen(own, other, ownStore, stored - ownStore, "S"))
            // An engine that always takes its first move, or its last, is to get half of them
            // right.
            .filter(south -> south.game.legalMoves().indexOf(south.right) == found.size() / 2 % 2)
            .ifPresent(
                south -> {
                  found.add(south);
                  found.add(
                      of(kind, rules, fen(other, own, stored - ownStore, ownStore, "N"))
                          .orElseThrow());
                });
      }
    }
    return found;
  }

  private static Optional<Tactic> of(Kind kind, Rules rules, String fen) {
    Game game = new Game(rules, Fen.parse(fen));
    String moves = game.isOver() ? "" : game.legalMoves();
    for (int right = 0; moves.length() == 2 && right < 2; right++) {
      Game good = game.play(moves.charAt(right));
      Game bad = game.play(moves.charAt(1 - right));
      boolean isTactic =
          isQuiet(game, bad)
              && (kind == Kind.WIN
                  ? hasWon(good) && !isLost(bad, 3)
                  : isQuiet(game, good)
                      && replies(good).allMatch(next -> isQuiet(good, next))
                      && replies(bad).anyMatch(Tactic::hasWon)
                      && !winsWithin(good, 3));
      if (isTactic) {
        return Optional.of(new Tactic(game, moves.charAt(right)));
      }
    }
    return Optional.empty();
  }

  /** Tells whether the side to move can force a majority within so many moves of its own. */
  private static boolean winsWithin(Game game, int moves) {
    return moves > 0
        && !game.isOver()
        && replies(game).anyMatch(next -> hasWon(next) || isLost(next, moves - 1));
  }

  private static boolean isLost(Game game, int moves) {
    return moves > 0 && !game.isOver() && replies(game).allMatch(next -> winsWithin(next, moves));
  }

  private static boolean hasWon(Game after) {
    return after.position().stores().of(after.position().mover().opponent())
        >= after.rules().majority();
  }

  private static boolean isQuiet(Game before, Game after) {
    return !after.isOver() && after.position().stores().equals(before.position().stores());
  }

  private static Stream<Game> replies(Game game) {
    return game.legalMoves().chars().mapToObj(move -> game.play((char) move));
  }

  private static int[] row(Random random, int mostPits) {
    int[] pits = new int[Position.ROW];
    random.ints(mostPits, 0, Position.ROW).forEach(pit -> pits[pit] = 1 + random.nextInt(3));
    return pits;
  }

  private static String fen(
      int[] south, int[] north, int southStore, int northStore, String mover) {
    return Stream.of(south, north, new int[] {southStore, northStore})
        .flatMapToInt(IntStream::of)
        .mapToObj(String::valueOf)
        .collect(Collectors.joining("-", "", "-" + mover));
  }
}
