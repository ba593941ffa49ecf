package org.awale.engine.search;

import java.util.Arrays;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.tablebase.Tablebase;

/**
 * The search of a position that the tablebase has. What is left to find is how the game's history
 * changes the table's estimate, so it follows lines to their repetitions. It stores only moves,
 * since a score would belong to another history.
 */
final class EndgameSearcher extends Searcher {
  private static final int NEUTRAL_PRIORITY = MoveQueue.TOP / 2;
  private static final int REMEMBERED_MOVES = 1 << 16;

  /** Where the ranges cut off most lines, a step of depth is worth this many plies. */
  private static final int PLIES_PER_DEPTH = 3;

  /**
   * A line that is still open at the horizon leans by this share of its range, so that the side
   * which can gain by the history keeps it open, and the other side prefers an end that it can see.
   */
  private static final int LEAN_DIVISOR = 32;

  private final byte[] bestMoves = new byte[REMEMBERED_MOVES];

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
    tablebase = settings.tablebase();
    prober.begin(tablebase, root, playsOut());
    // From a settled root the search goes on, to have a line to show.
    usesRanges =
        tablebase.scoresCycles(root.seedsOnBoard()) && !tablebase.isSettled(root.own(), root.opp());
    Arrays.fill(bestMoves, (byte) TranspositionTable.NO_MOVE);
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
    long key = key(own, opp, lead);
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
    int slot = (int) key & (REMEMBERED_MOVES - 1);
    int bestMove = bestMoves[slot];
    int best = -Scores.INFINITE;
    repetitions.push(key);
    for (long moves = orderMoves(own, opp, bestMove);
        moves != MoveQueue.EMPTY && best < beta && !isAborted();
        moves = MoveQueue.rest(moves)) {
      int pit = MoveQueue.pit(moves);
      int floor = Math.max(alpha, best);
      int score = tryMove(own, opp, lead, pit, next, floor, beta, ply);
      if (score > floor) {
        bestMove = pit;
        pvTable.update(ply, pit);
      }
      best = Math.max(best, score);
    }
    repetitions.pop();
    bestMoves[slot] = (byte) bestMove;
    return best;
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

  private long orderMoves(long own, long opp, int bestMove) {
    long queue = MoveQueue.EMPTY;
    for (int rest = Board.legalMoves(own, opp); rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      long sown = Board.sowOpp(own, opp, pit);
      long nextOwn = Board.afterCapture(own, sown, pit);
      int net =
          Row.sum(sown - nextOwn)
              - prober.estimate(nextOwn, Board.sowOwn(own, pit)) / Evaluator.SEED;
      queue = MoveQueue.add(queue, pit, pit == bestMove ? MoveQueue.TOP : NEUTRAL_PRIORITY + net);
    }
    return queue;
  }
}
