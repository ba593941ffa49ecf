package org.awale.engine.search;

import java.util.function.BooleanSupplier;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;

/**
 * What every alpha-beta search of ours has in common: making moves, the endings, and stopping. It
 * belongs to one thread, and allocates nothing while it searches.
 *
 * <p>A node is the mover's row, the other row, and the mover's lead in captured seeds.
 */
abstract class Searcher {
  /** Few enough for the interpreter to notice the time before the JIT has compiled anything. */
  private static final int NODES_BETWEEN_POLLS = 128;

  final TranspositionTable table;
  final RepetitionHistory repetitions = new RepetitionHistory();
  final PvTable pvTable = new PvTable();

  private BooleanSupplier mustStop = () -> false;
  private boolean playOut;
  private int fewSeeds;
  private long nodes;
  private boolean aborted;

  Searcher(TranspositionTable table) {
    this.table = table;
  }

  /** The score of a node for its mover, failing soft. It means nothing once aborted. */
  abstract int search(long own, long opp, int lead, int depth, int alpha, int beta, int ply);

  /** The first half-width of the root's aspiration window, in hundredths of a seed. */
  abstract int aspirationWindow();

  /** The depths that iterative deepening tries, after the first, are the multiples of this. */
  int depthStep() {
    return 1;
  }

  /** The plies to take off a root move that is not expected to be the best. */
  int rootReduction(int depth) {
    return 0;
  }

  /** The positions that this search has taken from a tablebase. */
  long tableHits() {
    return 0;
  }

  /**
   * The final margin, in true hundredths of a seed, that a score at the root stands for.
   *
   * @param leaf the position at the end of its line
   * @param sign 1 if the root's mover is to move there, or else -1
   */
  int margin(int score, Position leaf, int sign) {
    return score;
  }

  /** A line from the root, with its score as the world outside the search gets it. */
  final Line line(Position root, String moves, int score) {
    Position leaf = Game.from(root).play(moves).position();
    return new Line(
        moves,
        Scores.toScore(score, margin(score, leaf, leaf.side() == root.side() ? 1 : -1), root));
  }

  /** Sets up a search from the game's position. */
  void begin(Game game, Settings settings) {
    Position root = game.position();
    // A GUI may ask for a move after our rules have ended the game. The search then drops the rule
    // that ended it.
    playOut = settings.playOut() || Math.max(root.ownStore(), root.oppStore()) > Board.HALF;
    fewSeeds = root.seedsOnBoard() > settings.rules().fewSeeds() ? settings.rules().fewSeeds() : 0;
    repetitions.reset(game.history());
    repetitions.push(root.key());
    mustStop = () -> false;
    nodes = 0;
    aborted = false;
  }

  /** From now on, aborts soon after the condition holds. */
  final void stopWhen(BooleanSupplier condition) {
    mustStop = condition;
    aborted = false;
  }

  /** The score of a move for the player who makes it. */
  final int tryMove(
      long own, long opp, int lead, int pit, int depth, int alpha, int beta, int ply) {
    countNode();
    long sown = Board.sowOpp(own, opp, pit);
    long nextOwn = Board.afterCapture(own, sown, pit);
    int nextLead = -lead - Row.sum(sown - nextOwn);
    pvTable.clear(ply + 1);
    return -search(nextOwn, Board.sowOwn(own, pit), nextLead, depth, -beta, -alpha, ply + 1);
  }

  final void countNode() {
    if (++nodes % NODES_BETWEEN_POLLS == 0 && mustStop.getAsBoolean()) {
      aborted = true;
    }
  }

  /** The same as {@link Position#key}. */
  static long key(long own, long opp, int lead) {
    return Board.hash(own, opp, (Board.SEEDS - Row.sum(own + opp) + lead) >> 1);
  }

  /** The score of a node in which the game is over, or else {@link Scores#NONE}. */
  final int ending(long own, long opp, int lead, long key, int ply) {
    int seeds = Row.sum(own + opp);
    // The mover is behind by more seeds than are on the board, so the opponent has a majority.
    if (lead + seeds < 0 && !playOut) {
      return ply - Scores.WIN;
    }
    if (Board.legalFlags(own, opp) == 0 || seeds <= fewSeeds || repetitions.isRepetition(key)) {
      return Scores.ofEnding(lead + 2 * Row.sum(own) - seeds, ply, playOut);
    }
    return Scores.NONE;
  }

  final boolean playsOut() {
    return playOut;
  }

  final boolean isAborted() {
    return aborted;
  }

  /** The moves searched so far. Another thread may read a slightly stale count. */
  final long nodes() {
    return nodes;
  }
}
