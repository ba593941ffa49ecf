package org.awale.engine.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.awale.engine.board.Board;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Sowing;

/** Describes the positional ideas: mobility, potential, starving and its traps. */
final class Tempo {
  private static final int STARVING_SEEDS = 12;
  private static final int PIT_E = 4;
  private static final int PIT_F = 5;

  private Tempo() {}

  static List<String> mobility(Position position) {
    return List.of(
        mobilityOfMover(position), mobilityOfMover(Wording.withOtherSideToMove(position)));
  }

  static List<String> potential(Position position) {
    Position richer =
        Row.sum(position.own()) >= Row.sum(position.opp())
            ? position
            : Wording.withOtherSideToMove(position);
    int more = Row.sum(richer.own());
    int fewer = Row.sum(richer.opp());
    if (more == fewer) {
      return List.of("Level: each row holds " + Wording.count(more, "seed") + ".");
    }
    return List.of(
        Wording.name(richer.side())
            + " has more seeds to move and threaten with: "
            + (more + " against " + fewer + "."));
  }

  static List<String> starving(Position position) {
    String mover = Wording.name(position.side());
    if (position.opp() == 0) {
      String feeding = Wording.pits(position.side(), position.legalMoves());
      return List.of(
          "The other row is empty, so " + mover + " must feed it, from " + feeding + ".");
    }
    if (position.seedsOnBoard() > STARVING_SEEDS) {
      return List.of();
    }
    List<String> sentences = new ArrayList<>();
    for (Position view : List.of(position, Wording.withOtherSideToMove(position))) {
      int crossing = Row.pitSet(Row.atLeast(view.own(), Board.CROSSING));
      String side = Wording.name(view.side());
      if (crossing != 0) {
        sentences.add(
            side + " could be made to feed, from " + Wording.pits(view.side(), crossing) + ".");
      } else if (view.own() != 0) {
        sentences.add(
            "No pit of "
                + side
                + "'s reaches across: if the other row runs dry like this, "
                + (side + " keeps " + Wording.count(Row.sum(view.own()), "seed") + "."));
      }
    }
    return sentences;
  }

  /** The pit that springs the 2-1 or the 3-1 trap, if the mover has one. */
  static OptionalInt trapMove(Position position) {
    int inE = Row.seeds(position.own(), PIT_E);
    return position.opp() == 0 && Row.seeds(position.own(), PIT_F) == 1 && (inE == 2 || inE == 3)
        ? OptionalInt.of(inE == 2 ? PIT_E : PIT_F)
        : OptionalInt.empty();
  }

  static List<String> traps(Position position) {
    OptionalInt first = trapMove(position);
    if (first.isEmpty()) {
      return List.of();
    }
    int inE = Row.seeds(position.own(), PIT_E);
    // The first move feeds one seed, whose only step puts it where the second move ends.
    Sowing feed = new Sowing(position, first.getAsInt());
    Sowing forced = new Sowing(feed.after(), 0);
    Sowing capture = new Sowing(forced.after(), inE == 2 ? PIT_F : PIT_E);
    return List.of(
        (Wording.name(position.side()) + " has the " + inE + "-1 trap: ")
            + (feed.letter() + " forces " + forced.letter() + ", and then ")
            + (capture.letter() + " takes " + Wording.capture(capture) + "."));
  }

  private static String mobilityOfMover(Position view) {
    if (view.legalMoves() == 0) {
      return Wording.name(view.side()) + " has no move as the board stands.";
    }
    int waiting = longestWait(view.own());
    return Wording.name(view.side())
        + " has "
        + Wording.count(Integer.bitCount(view.legalMoves()), "move")
        + (waiting == 0 || view.opp() == 0
            ? ", and none that stays at home."
            : ", and seeds for " + waiting + " in a row without sowing across.");
  }

  /** The most moves that a row can make within itself, if no seed comes in. */
  static int longestWait(long row) {
    return longestWait(row, new HashMap<>());
  }

  private static int longestWait(long row, Map<Long, Integer> known) {
    Integer longest = known.get(row);
    if (longest == null) {
      longest = 0;
      int staying = Row.pitSet(Row.occupied(row) & ~Row.atLeast(row, Board.CROSSING));
      for (; staying != 0; staying &= staying - 1) {
        long next = Board.sowOwn(row, Integer.numberOfTrailingZeros(staying));
        longest = Math.max(longest, 1 + longestWait(next, known));
      }
      known.put(row, longest);
    }
    return longest;
  }
}
