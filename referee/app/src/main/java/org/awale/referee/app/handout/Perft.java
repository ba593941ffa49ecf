package org.awale.referee.app.handout;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;

/** Counts sequences of moves, from positions in which a mistake in one rule changes the counts. */
final class Perft {
  private static final int DEPTH = 6;

  private Perft() {}

  /**
   * Returns the counts for 1 to {@link #DEPTH} moves. Repetition and the move limit are ignored.
   */
  static List<Long> counts(Rules rules, Position from) {
    Rules endless =
        rules.with(HouseRule.REPETITION, false).with(HouseRule.MAX_PLIES, Rules.HIGHEST_MAX_PLIES);
    long[] counts = new long[DEPTH];
    count(new Game(endless, from), counts);
    return Arrays.stream(counts).boxed().toList();
  }

  private static void count(Game game, long[] counts) {
    if (game.isOver()) {
      return;
    }
    String moves = game.legalMoves();
    counts[game.plies()] += moves.length();
    for (int i = 0; i < moves.length() && game.plies() + 1 < counts.length; i++) {
      count(game.play(moves.charAt(i)), counts);
    }
  }

  /** Returns positions by the rule that they test. None of them is over, whatever the rules. */
  static Map<String, Position> positions(Rules rules) {
    Map<String, Position> positions = new LinkedHashMap<>();
    positions.put("Laps (2.3)", even(rules, 2, 1, 4, 1, 2, 14, 0, 1, 4, 3, 1, 3));
    positions.put("Chains of five pits (2.4)", even(rules, 0, 4, 0, 0, 1, 5, 2, 1, 2, 2, 1, 4));
    positions.put("Grand slam (2.5)", even(rules, 0, 0, 4, 3, 2, 2, 1, 2, 0, 0, 0, 0));
    if (rules.grandSlam() == GrandSlam.FORBIDDEN) {
      positions.put(
          "Grand slam as the only move (2.5)", even(rules, 0, 0, 0, 0, 0, 17, 0, 0, 0, 0, 0, 0));
    }
    positions.put("Feeding (2.6)", even(rules, 5, 0, 3, 3, 0, 2, 0, 0, 0, 0, 0, 0));
    positions.put(
        "A store of " + rules.majority() + " (2.7)",
        position(rules, rules.majority() - 2, 2, 0, 1, 3, 2, 1, 1, 4, 2, 0, 1, 1));
    if (rules.fewSeeds() > 0) {
      positions.put(leaves(rules.fewSeeds()), beforeCapture(rules, rules.fewSeeds()));
    }
    positions.put(leaves(rules.fewSeeds() + 1), beforeCapture(rules, rules.fewSeeds() + 1));
    return positions;
  }

  private static String leaves(int seeds) {
    return "A capture that leaves " + Text.count(seeds, "seed") + " (2.7)";
  }

  /** South's only move captures, and North could then feed with the seeds that are left. */
  private static Position beforeCapture(Rules rules, int left) {
    return even(rules, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, left);
  }

  /** Returns a board with South to move, and the other seeds shared between the stores. */
  static Position even(Rules rules, int... pits) {
    return position(rules, (rules.seeds() - Arrays.stream(pits).sum()) / 2, pits);
  }

  private static Position position(Rules rules, int south, int... pits) {
    int north = rules.seeds() - Arrays.stream(pits).sum() - south;
    String board = Arrays.stream(pits).mapToObj(String::valueOf).collect(Collectors.joining("-"));
    return Fen.parse(board + "-" + south + "-" + north + "-S");
  }
}
