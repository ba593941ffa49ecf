package org.awale.engine.search;

import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.tablebase.Tablebase;

/**
 * The search of a position that the tablebase has. What is left to find is how the game's history
 * changes the table's estimate, so it follows lines to their repetitions.
 */
final class EndgameSearcher extends FullWidthSearcher {
  private static final int NEUTRAL_PRIORITY = MoveQueue.TOP / 2;

  /** Where the ranges cut off most lines, a step of depth is worth this many plies. */
  private static final int PLIES_PER_DEPTH = 3;

  /**
   * A line that is still open at the horizon leans by this share of its range, so that the side
   * which can gain by the history keeps it open, and the other side prefers an end that it can see.
   */
  private static final int LEAN_DIVISOR = 32;

  private final TablebaseProber prober = new TablebaseProber();
  private Tablebase tablebase = Tablebase.none();
  private boolean usesRanges;

  EndgameSearcher(TranspositionTable table) {
    super(table);
  }

  @Override
  void begin(Game game, Settings settings) {
    super.begin(game, settings);
    Position root = game.position();
    tablebase = settings.tablebaseFor(game);
    prober.begin(tablebase, root, playsOut());
    // From a settled root the search goes on, to have a line to show.
    usesRanges =
        tablebase.scoresCycles(root.seedsOnBoard()) && !tablebase.isSettled(root.own(), root.opp());
  }

  @Override
  long tableHits() {
    return prober.hits();
  }

  @Override
  int aspirationWindow() {
    return Evaluator.SEED / 2;
  }

  @Override
  int search(long own, long opp, int lead, int depth, int alpha, int beta, int ply) {
    long key = Board.key(own, opp, lead);
    int ending = ending(own, opp, lead, key, ply);
    if (ending != Scores.NONE) {
      return ending;
    }
    if (prober.isFinal(own, opp)) {
      return prober.score(own, opp, lead, ply);
    }
    int least = prober.scoreOf(lead + tablebase.least(own, opp));
    int most = prober.scoreOf(lead + tablebase.most(own, opp));
    boolean isOutside = usesRanges && (least == most || least >= beta || most <= alpha);
    if (isOutside || depth <= 0 || ply >= Scores.MAX_PLY) {
      prober.countHit();
      return isOutside
          ? Math.max(least, Math.min(most, alpha))
          : atHorizon(least, most, prober.scoreOf(lead));
    }
    int next = usesRanges && ply % PLIES_PER_DEPTH != 0 ? depth : depth - 1;
    return searchMoves(own, opp, lead, key, next, alpha, beta, ply);
  }

  @Override
  int margin(int score, Position leaf, int sign) {
    return prober.margin(score, leaf, sign);
  }

  /** The end of the range that is nearer to an even split of the seeds on the board. */
  private static int atHorizon(int least, int most, int evenSplit) {
    int likely = Math.max(least, Math.min(most, evenSplit));
    return likely + (least + most - 2 * likely) / LEAN_DIVISOR;
  }

  @Override
  int priority(long own, long opp, int pit) {
    long sown = Board.sowOpp(own, opp, pit);
    long nextOwn = Board.afterCapture(own, sown, pit);
    int net =
        Row.sum(sown - nextOwn) - prober.estimate(nextOwn, Board.sowOwn(own, pit)) / Evaluator.SEED;
    return NEUTRAL_PRIORITY + net;
  }
}
