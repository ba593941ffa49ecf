package org.awale.engine.search;

import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Estimator;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Network;
import org.awale.engine.tablebase.Tablebase;

/**
 * The search of levels 1 to 9 and of self-play: principal variation search with futility pruning
 * and late move reductions. Grades and the recipes of networks depend on its moves, so it never
 * changes.
 */
final class PinnedSearcher extends Searcher {
  private static final int ASPIRATION_WINDOW = 10;
  private static final int MIN_ORDERING_DEPTH = 2;
  private static final int MAX_PRUNING_DEPTH = 12;
  private static final int FUTILITY_BASE = 70;
  private static final int FUTILITY_PER_PLY = 56;
  private static final int RAZORING_BASE = 185;
  private static final int RAZORING_PER_PLY = 86;

  // Reductions are in sixteenths of a ply, and shortfalls in steps of priority.
  private static final int REDUCTION_BASE = 38;
  private static final int PV_REDUCTION_BASE = 28;
  private static final int REDUCTION_PER_DOUBLING = 2;
  private static final int LEAST_SHORTFALL = -16;
  private static final int MOST_SHORTFALL = 32;

  // A move's priority is NEUTRAL_PRIORITY plus what it gains on its parent's static evaluation,
  // counted in units of PRIORITY_STEP hundredths of a seed.
  private static final int PRIORITY_STEP = 12;
  private static final int NEUTRAL_PRIORITY = 48;

  private final EstimateCache cache;
  private final TablebaseProber prober = new TablebaseProber();

  PinnedSearcher(TranspositionTable table, Network network) {
    super(table);
    cache = new EstimateCache(network.newEstimator());
  }

  @Override
  void begin(Game game, Settings settings) {
    super.begin(game, settings);

    prober.begin(
        settings.isFullStrength() ? settings.tablebaseFor(game) : Tablebase.none(),
        game.position(),
        playsOut());
  }

  @Override
  int aspirationWindow() {
    return ASPIRATION_WINDOW;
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
    int staticEval = evaluate(own, opp, lead, key);
    boolean nullWindow = beta - alpha == 1;
    if (depth <= 0 || ply >= Scores.MAX_PLY || (nullWindow && isFutile(staticEval, beta, depth))) {
      return staticEval;
    }
    long entry = table.probe(tableKey(key, ply));
    if (nullWindow && TranspositionTable.allowsCutoff(entry, depth, beta, ply)) {
      return TranspositionTable.score(entry, ply);
    }
    int untried = grandSlam.legalMoves(own, opp);
    int bestMove = TranspositionTable.move(entry);
    int best = -Scores.INFINITE;
    repetitions.push(key);
    if ((untried & (1 << bestMove)) != 0) {
      untried &= ~(1 << bestMove);
      best = tryMove(own, opp, lead, bestMove, depth - 1, alpha, beta, ply);
      if (!nullWindow) {
        pvTable.update(ply, bestMove);
      }
    }
    long moves =
        best >= beta ? MoveQueue.EMPTY : orderMoves(own, opp, lead, untried, staticEval, depth);
    for (; moves != MoveQueue.EMPTY && best < beta && !isAborted(); moves = MoveQueue.rest(moves)) {
      int pit = MoveQueue.pit(moves);
      int floor = Math.max(alpha, best);
      boolean first = best == -Scores.INFINITE;
      int score = floor + 1;
      if (!first) {
        int shortfall =
            (floor - staticEval) / PRIORITY_STEP + NEUTRAL_PRIORITY - MoveQueue.priority(moves);
        int reduced = depth - 1 - reduction(depth, shortfall, nullWindow);
        score = tryMove(own, opp, lead, pit, reduced, floor, floor + 1, ply);
        if (score > floor && reduced < depth - 1) {
          score = tryMove(own, opp, lead, pit, depth - 1, floor, floor + 1, ply);
        }
      }
      if (first || (score > floor && score < beta)) {
        score = tryMove(own, opp, lead, pit, depth - 1, floor, beta, ply);
      }
      if (score > floor) {
        bestMove = pit;
        if (!nullWindow) {
          pvTable.update(ply, pit);
        }
      }
      best = Math.max(best, score);
    }
    repetitions.pop();
    if (!isAborted()) {
      table.store(tableKey(key, ply), depth, bestMove, best, alpha, beta, ply);
    }
    return best;
  }

  private long orderMoves(long own, long opp, int lead, int pits, int staticEval, int depth) {
    long queue = MoveQueue.EMPTY;
    for (int rest = pits; rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      int priority =
          depth < MIN_ORDERING_DEPTH
              ? MoveQueue.staticPriority(own, opp, pit)
              : evaluatedMoveOrder(own, opp, lead, pit, staticEval);
      queue = MoveQueue.add(queue, pit, Math.max(0, Math.min(MoveQueue.TOP, priority)));
    }
    return queue;
  }

  private static boolean isFutile(int staticEval, int beta, int depth) {
    return depth <= MAX_PRUNING_DEPTH
        && !Scores.isDecided(beta)
        && (staticEval - beta >= FUTILITY_BASE + FUTILITY_PER_PLY * depth
            || beta - staticEval > RAZORING_BASE + RAZORING_PER_PLY * depth);
  }

  private static int reduction(int depth, int shortfall, boolean nullWindow) {
    if (depth < MIN_ORDERING_DEPTH) {
      return 0;
    }
    int log = Integer.SIZE - Integer.numberOfLeadingZeros(depth);
    int sixteenths =
        (nullWindow ? REDUCTION_BASE : PV_REDUCTION_BASE)
            + log
                * (REDUCTION_PER_DOUBLING
                    + Math.max(LEAST_SHORTFALL, Math.min(MOST_SHORTFALL, shortfall)));
    return Math.max(0, Math.min(depth - 1, sixteenths >> 4));
  }

  private int evaluatedMoveOrder(long own, long opp, int lead, int pit, int staticEval) {
    long sown = Board.sowOpp(own, opp, pit);
    long nextOwn = grandSlam.afterCapture(own, sown, pit);
    long nextOpp = Board.sowOwn(own, pit);
    int nextLead = -lead - Row.sum(sown - nextOwn);
    int after = -evaluate(nextOwn, nextOpp, nextLead, Board.key(nextOwn, nextOpp, nextLead));
    return NEUTRAL_PRIORITY + (after - staticEval) / PRIORITY_STEP;
  }

  private int evaluate(long own, long opp, int lead, long key) {
    int seeds = Row.sum(own + opp);
    int most = seeds * Evaluator.SEED;
    int rest =
        prober.covers(own, opp)
            ? prober.estimate(own, opp)
            : Estimator.value(cache.estimate(own, opp, key));
    int margin = lead * Evaluator.SEED + Math.max(-most, Math.min(most, rest));
    return playsOut() ? margin : Scores.ofMargin(margin, seeds);
  }

  @Override
  int margin(int score, Position leaf, int sign) {
    return prober.margin(score, leaf, sign);
  }
}
