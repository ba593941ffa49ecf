package org.awale.engine.search;

import java.util.function.BooleanSupplier;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.GrandSlam;
import org.awale.engine.board.Leftovers;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Rules;

/**
 * What every alpha-beta search of ours has in common: making moves, the endings, and stopping. It
 * belongs to one thread, and allocates nothing while it searches.
 *
 * <p>A node is the mover's row, the other row, and the mover's lead in captured seeds.
 */
abstract class Searcher {
  /** Few enough for the interpreter to notice the time before the JIT has compiled anything. */
  private static final int NODES_BETWEEN_POLLS = 128;

  private static final long KEY_PER_PLY_LEFT = 0x9E37_79B9_7F4A_7C15L;

  final TranspositionTable table;
  final RepetitionHistory repetitions = new RepetitionHistory();
  final PvTable pvTable = new PvTable();

  GrandSlam grandSlam = GrandSlam.NO_CAPTURE;

  private BooleanSupplier mustStop = () -> false;
  private boolean playOut;
  private int fewSeeds;
  private Leftovers leftovers = Leftovers.OWN_ROW;
  private int pliesLeft;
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
        Scores.toScore(
            score, margin(score, leaf, leaf.side() == root.side() ? 1 : -1), root, leftovers));
  }

  /** Sets up a search from the game's position. */
  void begin(Game game, Settings settings) {
    Position root = game.position();
    Rules rules = settings.rules();
    grandSlam = root.grandSlam();
    leftovers = rules.leftovers();
    // A GUI may ask for a move after our rules have ended the game. The search then drops the rule
    // that ended it.
    playOut = rules.playOut() || root.hasMajority();
    pliesLeft = game.pliesLeft(rules);
    fewSeeds = root.seedsOnBoard() > rules.fewSeeds() ? rules.fewSeeds() : 0;
    repetitions.reset(game.history(), rules.repetition());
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
    long nextOwn = grandSlam.afterCapture(own, sown, pit);
    int nextLead = -lead - Row.sum(sown - nextOwn);
    pvTable.clear(ply + 1);
    return -search(nextOwn, Board.sowOwn(own, pit), nextLead, depth, -beta, -alpha, ply + 1);
  }

  final void countNode() {
    if (++nodes % NODES_BETWEEN_POLLS == 0 && mustStop.getAsBoolean()) {
      aborted = true;
    }
  }

  /**
   * A node's key in the transposition table. Within reach of the move limit, a score holds only for
   * the plies that were left.
   */
  final long tableKey(long key, int ply) {
    return pliesLeft > Scores.MAX_PLY ? key : key + (pliesLeft - ply) * KEY_PER_PLY_LEFT;
  }

  /** The score of a node in which the game is over, or else {@link Scores#NONE}. */
  final int ending(long own, long opp, int lead, long key, int ply) {
    int seeds = Row.sum(own + opp);
    // The mover is behind by more seeds than are on the board, so the opponent has a majority.
    if (lead + seeds < 0 && !playOut) {
      return ply - Scores.WIN;
    }
    // No rule for the grand slam takes a player's last move away.
    boolean isFamine = Board.legalFlags(own, opp) == 0;
    if (isFamine || seeds <= fewSeeds || ply >= pliesLeft || repetitions.isRepetition(key)) {
      int rest = isFamine ? 2 * Row.sum(own) - seeds : leftovers(own, seeds);
      return Scores.ofEnding(lead + rest, ply, playOut);
    }
    return Scores.NONE;
  }

  /** The mover's net share of some seeds on the board, if the game is stopped there. */
  final int leftovers(long own, int seeds) {
    return leftovers == Leftovers.OWN_ROW ? 2 * Row.sum(own) - seeds : 0;
  }

  /** The plies from the root to the move limit. */
  final int pliesLeft() {
    return pliesLeft;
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
