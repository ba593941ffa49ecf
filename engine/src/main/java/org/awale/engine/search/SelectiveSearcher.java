package org.awale.engine.search;

import java.util.Arrays;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Estimator;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Network;

/**
 * The search of full strength: principal variation search that trusts its network to order, reduce
 * and prune, and the more so where the network trusts itself. There is no null move, since zugzwang
 * is everywhere, and no quiescence search, since the network already counts the captures at hand.
 */
final class SelectiveSearcher extends Searcher {
  private static final int LARGE_REDUCTION = 3 * Selectivity.PLY;
  private static final int MAX_LAZY_DEPTH = 6 * Selectivity.PLY;

  /**
   * The network counts on a game of any length. In so many plies before the move limit, its
   * estimate gives way to what the board is worth at the limit.
   */
  private static final int FADING_PLIES = 40;

  private final Estimator network;
  private final EstimateCache cache;
  private final TablebaseProber prober = new TablebaseProber();
  private final Node[][] children = new Node[Scores.MAX_PLY + 1][Row.PITS];
  private final Node afterRoot = new Node();
  private Selectivity selectivity = new Selectivity(new Settings());

  SelectiveSearcher(TranspositionTable table, Network network) {
    super(table);
    this.network = network.newEstimator();
    cache = new EstimateCache(this.network);
    for (Node[] siblings : children) {
      Arrays.setAll(siblings, i -> new Node());
    }
  }

  @Override
  void begin(Game game, Settings settings) {
    super.begin(game, settings);
    selectivity = new Selectivity(settings);
    prober.begin(settings.tablebaseFor(game), game.position(), playsOut());
  }

  /** From now on estimates boards for games like this one. */
  void adapt(Game game, Settings settings) {
    cache.use(HouseEstimator.of(network, game, settings));
  }

  @Override
  long tableHits() {
    return prober.hits();
  }

  @Override
  int aspirationWindow() {
    return selectivity.aspirationWindow();
  }

  @Override
  int depthStep() {
    return selectivity.depthStep();
  }

  @Override
  int rootReduction(int depth) {
    return selectivity.rootReduction(depth);
  }

  @Override
  int search(long own, long opp, int lead, int depth, int alpha, int beta, int ply) {
    setUp(afterRoot, own, opp, lead, ply);
    evaluate(afterRoot, ply);
    return search(afterRoot, depth * Selectivity.PLY, alpha, beta, ply);
  }

  private int search(Node node, int depth, int alpha, int beta, int ply) {
    pvTable.clear(ply);
    return isLeaf(node, depth, alpha, beta, ply)
        ? node.staticScore
        : expand(node, depth, alpha, beta, ply);
  }

  private boolean isLeaf(Node node, int depth, int alpha, int beta, int ply) {
    return depth <= 0
        || node.uncertainty == 0
        || ply >= Scores.MAX_PLY
        || (beta - alpha == 1 && selectivity.isFutile(node, beta, depth));
  }

  private int expand(Node node, int depth, int alpha, int beta, int ply) {
    long entry = table.probe(tableKey(node.key, ply));
    if (beta - alpha == 1 && selectivity.trusts(entry, depth, beta, ply)) {
      return TranspositionTable.score(entry, ply);
    }
    int untried = grandSlam.legalMoves(node.own, node.opp);
    node.bestMove = TranspositionTable.move(entry);
    int next =
        selectivity.depthOfMoves(
            depth, Integer.bitCount(untried), node.bestMove != TranspositionTable.NO_MOVE);
    node.bestScore = -Scores.INFINITE;
    node.bestStaticScore = -Scores.INFINITE;
    int rank = 0;
    repetitions.push(node.key);
    if ((untried & (1 << node.bestMove)) != 0) {
      untried &= ~(1 << node.bestMove);
      Node child = play(node, node.bestMove, children[ply][0], ply);
      evaluate(child, ply + 1);
      node.bestStaticScore = -child.staticScore;
      node.bestScore = -search(child, next, -beta, -alpha, ply + 1);
      rank++;
      if (beta - alpha > 1) {
        pvTable.update(ply, node.bestMove);
      }
    }
    int count = node.bestScore < beta ? listChildren(node, untried, next, alpha, beta, ply) : 0;
    for (int i = 0; i < count && node.bestScore < beta && !isAborted(); i++) {
      searchChild(node, children[ply][i], rank++, next, alpha, beta, ply);
    }
    repetitions.pop();
    if (!isAborted()) {
      int storedDepth = Math.min(TranspositionTable.MAX_DEPTH, depth);
      table.store(
          tableKey(node.key, ply), storedDepth, node.bestMove, node.bestScore, alpha, beta, ply);
    }
    return node.bestScore;
  }

  /**
   * Evaluates some moves, puts them in order, and returns how many are left to search: none, if the
   * static score of one is enough for a cutoff. Where that is likely, each is evaluated only when
   * the one before has failed.
   */
  private int listChildren(Node node, int pits, int depth, int alpha, int beta, int ply) {
    if (node.staticScore < beta || depth > MAX_LAZY_DEPTH) {
      return listTogether(node, pits, depth, alpha, beta, ply);
    }
    Node[] siblings = children[ply];
    int count = 0;
    for (long moves = staticOrder(node, pits);
        moves != MoveQueue.EMPTY;
        moves = MoveQueue.rest(moves)) {
      Node child = play(node, MoveQueue.pit(moves), siblings[count], ply);
      evaluate(child, ply + 1);
      if (cutsOff(node, child, depth, alpha, beta, ply)) {
        return 0;
      }
      enlist(node, siblings, count++);
    }
    return count;
  }

  private int listTogether(Node node, int pits, int depth, int alpha, int beta, int ply) {
    Node[] siblings = children[ply];
    int count = 0;
    for (int rest = pits; rest != 0; rest &= rest - 1) {
      play(node, Integer.numberOfTrailingZeros(rest), siblings[count++], ply);
    }
    cache.estimateAll(siblings, count);
    for (int i = 0; i < count; i++) {
      Node child = siblings[i];
      if (child.staticScore == Scores.NONE) {
        scoreByEstimate(child, child.estimate, ply + 1);
      }
      if (cutsOff(node, child, depth, alpha, beta, ply)) {
        return 0;
      }
      enlist(node, siblings, i);
    }
    return count;
  }

  /** Takes a move as the best if it beats beta with no search. */
  private boolean cutsOff(Node node, Node child, int depth, int alpha, int beta, int ply) {
    boolean isEnough =
        beta - alpha == 1
            && -child.staticScore >= beta
            && isLeaf(child, depth, -beta, -alpha, ply + 1);
    if (isEnough) {
      node.bestScore = -child.staticScore;
      node.bestMove = child.pit;
    }
    return isEnough;
  }

  private void searchChild(
      Node node, Node child, int rank, int depth, int alpha, int beta, int ply) {
    boolean nullWindow = beta - alpha == 1;
    int floor = Math.max(alpha, node.bestScore);
    int score = 0;
    if (rank > 0) {
      int lag = node.bestStaticScore + child.staticScore;
      int reduction = selectivity.reduction(node, child, floor, lag, rank, depth, nullWindow);
      score = scout(child, depth, reduction, floor, ply);
    }
    if (rank == 0 || (score > floor && score < beta)) {
      score = -search(child, depth, -beta, -floor, ply + 1);
    }
    if (score > floor) {
      node.bestMove = child.pit;
      if (!nullWindow) {
        pvTable.update(ply, child.pit);
      }
    }
    node.bestScore = Math.max(node.bestScore, score);
  }

  /**
   * Tests whether a move beats a score. If a reduced search says so, the reduction is taken back: a
   * large one in two steps, since the move often fails halfway.
   */
  private int scout(Node child, int depth, int reduction, int floor, int ply) {
    int left = reduction;
    int score = -search(child, depth - left, -floor - 1, -floor, ply + 1);
    while (score > floor && left > 0) {
      left = left == reduction && reduction > LARGE_REDUCTION ? reduction / 2 : 0;
      score = -search(child, depth - left, -floor - 1, -floor, ply + 1);
    }
    return score;
  }

  /** An order that costs no evaluation: captures, and then moves that stay in the row. */
  private static long staticOrder(Node node, int pits) {
    long queue = MoveQueue.EMPTY;
    for (int rest = pits; rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      queue = MoveQueue.add(queue, pit, MoveQueue.staticPriority(node.own, node.opp, pit));
    }
    return queue;
  }

  /** Moves the last of a parent's children up to its place in their order. */
  private void enlist(Node parent, Node[] nodes, int last) {
    Node node = nodes[last];
    node.priority = selectivity.priority(node);
    parent.bestStaticScore = Math.max(parent.bestStaticScore, -node.staticScore);
    int place = last;
    for (; place > 0 && nodes[place - 1].priority < node.priority; place--) {
      nodes[place] = nodes[place - 1];
    }
    nodes[place] = node;
  }

  /** Fills a node with the position after a move, and returns it. */
  private Node play(Node parent, int pit, Node child, int ply) {
    countNode();
    long sown = Board.sowOpp(parent.own, parent.opp, pit);
    long nextOwn = grandSlam.afterCapture(parent.own, sown, pit);
    int nextLead = -parent.lead - Row.sum(sown - nextOwn);
    child.pit = pit;
    setUp(child, nextOwn, Board.sowOwn(parent.own, pit), nextLead, ply + 1);
    return child;
  }

  /** Gives a node a static score only if the rules or the table have one. */
  private void setUp(Node node, long own, long opp, int lead, int ply) {
    node.own = own;
    node.opp = opp;
    node.seeds = Row.sum(own + opp);
    node.lead = lead;
    node.key = Board.key(own, opp, lead);
    node.uncertainty = 0;
    node.staticScore = ending(own, opp, lead, node.key, ply);
    if (node.staticScore == Scores.NONE && prober.isFinal(own, opp)) {
      node.staticScore = prober.score(own, opp, lead, ply);
    }
  }

  private void evaluate(Node node, int ply) {
    if (node.staticScore == Scores.NONE) {
      scoreByEstimate(node, cache.estimate(node.own, node.opp, node.key), ply);
    }
  }

  private void scoreByEstimate(Node node, int estimate, int ply) {
    int seeds = node.seeds;
    int most = seeds * Evaluator.SEED;
    int gain = Math.max(-most, Math.min(most, Estimator.value(estimate)));
    int left = pliesLeft() - ply;
    if (left < FADING_PLIES) {
      int atTheLimit = leftovers(node.own, seeds) * Evaluator.SEED;
      gain = atTheLimit + (gain - atTheLimit) * left / FADING_PLIES;
    }
    int margin = node.lead * Evaluator.SEED + gain;
    int uncertainty = selectivity.uncertainty(Estimator.error(estimate));
    node.staticScore = playsOut() ? margin : Scores.ofMargin(margin, seeds);
    node.uncertainty = playsOut() ? uncertainty : Scores.ofMargin(uncertainty, seeds);
  }

  @Override
  int margin(int score, Position leaf, int sign) {
    return prober.margin(score, leaf, sign);
  }
}
