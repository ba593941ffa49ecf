package org.awale.engine.search;

import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.tablebase.Tablebase;

/**
 * The search of {@code awale}: principal variation search that trusts its evaluation to order,
 * reduce and prune. There is no null move, since zugzwang is everywhere, and no quiescence search,
 * since the network already counts the captures at hand.
 */
final class SelectiveSearcher extends Searcher {
  // A lead is the safer, the fewer seeds are left to overturn it. So the search counts a margin
  // (SAFETY_SEEDS - seeds) / SAFETY_DIVISOR times.
  private static final int SAFETY_SEEDS = 128;
  private static final int SAFETY_DIVISOR = 96;

  // A move's priority is NEUTRAL_PRIORITY plus what it gains on its parent's static evaluation,
  // counted in units of PRIORITY_STEP hundredths of a seed.
  private static final int PRIORITY_STEP = 12;
  private static final int NEUTRAL_PRIORITY = 48;

  private final EvaluationCache cache;
  private final TablebaseProber prober = new TablebaseProber();
  private Selectivity selectivity = new Selectivity(new Settings());

  SelectiveSearcher(TranspositionTable table, Evaluator evaluator) {
    super(table);
    cache = new EvaluationCache(evaluator);
  }

  @Override
  void begin(Game game, Settings settings) {
    super.begin(game, settings);
    selectivity = new Selectivity(settings);
    boolean fullStrength = settings.level() == Settings.MAX_LEVEL;
    prober.begin(
        fullStrength ? settings.tablebase() : Tablebase.none(), game.position(), playsOut());
  }

  TablebaseProber prober() {
    return prober;
  }

  @Override
  int aspirationWindow() {
    return selectivity.aspirationWindow();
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
    int staticEval = evaluate(own, opp, lead, key);
    boolean nullWindow = beta - alpha == 1;
    if (depth <= 0
        || ply >= Scores.MAX_PLY
        || (nullWindow && selectivity.isFutile(staticEval, beta, depth))) {
      return staticEval;
    }
    long entry = table.probe(key);
    if (nullWindow && TranspositionTable.allowsCutoff(entry, depth, beta, ply)) {
      return TranspositionTable.score(entry, ply);
    }
    int untried = Board.legalMoves(own, opp);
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
        int reduced = depth - 1 - selectivity.reduction(depth, shortfall, nullWindow);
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
      table.store(key, depth, bestMove, best, alpha, beta, ply);
    }
    return best;
  }

  private long orderMoves(long own, long opp, int lead, int pits, int staticEval, int depth) {
    long queue = MoveQueue.EMPTY;
    for (int rest = pits; rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      int priority =
          depth < Selectivity.MIN_ORDERING_DEPTH
              ? staticMoveOrder(own, opp, pit)
              : evaluatedMoveOrder(own, opp, lead, pit, staticEval);
      queue = MoveQueue.add(queue, pit, Math.max(0, Math.min(MoveQueue.TOP, priority)));
    }
    return queue;
  }

  /** A priority that costs no evaluation: captures, and then moves that stay in the row. */
  private static int staticMoveOrder(long own, long opp, int pit) {
    return 2 * Board.captured(own, opp, pit) + (Row.seeds(own, pit) + pit < Row.PITS ? 1 : 0);
  }

  private int evaluatedMoveOrder(long own, long opp, int lead, int pit, int staticEval) {
    long sown = Board.sowOpp(own, opp, pit);
    long nextOwn = Board.afterCapture(own, sown, pit);
    long nextOpp = Board.sowOwn(own, pit);
    int nextLead = -lead - Row.sum(sown - nextOwn);
    int after = -evaluate(nextOwn, nextOpp, nextLead, key(nextOwn, nextOpp, nextLead));
    return NEUTRAL_PRIORITY + (after - staticEval) / PRIORITY_STEP;
  }

  private int evaluate(long own, long opp, int lead, long key) {
    int seeds = Row.sum(own + opp);
    int most = seeds * Evaluator.SEED;
    int rest = prober.covers(own, opp) ? prober.estimate(own, opp) : cache.evaluate(own, opp, key);
    int margin = lead * Evaluator.SEED + Math.max(-most, Math.min(most, rest));
    return playsOut() ? margin : margin * (SAFETY_SEEDS - seeds) / SAFETY_DIVISOR;
  }

  @Override
  int margin(int score, Position leaf, int sign) {
    if (playsOut()) {
      return score;
    }
    if (prober.isFinal(leaf.own(), leaf.opp()) && score != 0) {
      return sign
          * ((leaf.ownStore() - leaf.oppStore()) * Evaluator.SEED
              + prober.estimate(leaf.own(), leaf.opp()));
    }
    return Scores.isDecided(score)
        ? 0
        : Math.round((float) score * SAFETY_DIVISOR / (SAFETY_SEEDS - leaf.seedsOnBoard()));
  }
}
