package org.awale.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.awale.engine.board.Game;
import org.awale.engine.board.Leftovers;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.search.RootSearch.RootMove;
import org.jspecify.annotations.Nullable;

/**
 * The exact distances to a forced end after the root's moves, as far as a {@link MateSearcher} has
 * found them. The other searches cannot tell: they prune, stop at a table's entry, and may look at
 * only some of the root's moves.
 *
 * <p>All moves are deepened in step. So no open move wins sooner than one that is solved, and none
 * loses sooner.
 */
final class Mates {
  private final Game game;
  private final Settings settings;
  private final Leftovers leftovers;

  /** For each pit, within how many plies neither side can force a win. */
  private final int[] horizons = new int[Row.PITS];

  /** The quickest win first, and the quickest loss last. */
  private final List<RootMove> solved = new ArrayList<>();

  private int openPits;
  private @Nullable MateSearcher searcher;

  Mates(Game game, Settings settings, int pits) {
    this.game = game;
    this.settings = settings;
    leftovers = settings.rules().leftovers();
    openPits = pits;
  }

  /**
   * Goes on until the best ranks are solved, or up to some plies or nodes, or until it must stop.
   *
   * @return false if the nodes or a stop ended it
   */
  boolean deepen(
      TranspositionTable table, int ranks, int plies, long nodes, BooleanSupplier mustStop) {
    MateSearcher exact = searcher == null ? new MateSearcher(table) : searcher;
    searcher = exact;
    exact.begin(game, settings);
    exact.stopWhen(() -> exact.nodes() >= nodes || mustStop.getAsBoolean());
    Position root = game.position();
    while (!hasSolved(ranks)) {
      int pit = shallowestPit();
      int depth = horizons[pit];
      if (depth >= plies) {
        return true;
      }
      int score =
          exact.tryMove(
              root.own(),
              root.opp(),
              root.lead(),
              pit,
              depth,
              -Scores.INFINITE,
              Scores.INFINITE,
              0);
      if (exact.isAborted()) {
        return false;
      }
      horizons[pit]++;
      if (score != 0) {
        exact.pvTable.update(0, pit);
        solved.add(new RootMove(pit, score, exact.pvTable.letters(root.side())));
        solved.sort(Comparator.comparingInt(move -> -move.score()));
        openPits &= ~(1 << pit);
      }
    }
    return true;
  }

  long nodes() {
    return searcher == null ? 0 : searcher.nodes();
  }

  /** Whether the best moves are all among those that are solved. */
  boolean hasSolved(int ranks) {
    return openPits == 0 || (solved.size() >= ranks && solved.get(ranks - 1).score() > 0);
  }

  int openPits() {
    return openPits;
  }

  /** The lines that win, or those that lose, the best first. */
  List<Line> lines(boolean winning) {
    return solved.stream().filter(move -> move.score() > 0 == winning).map(this::lineOf).toList();
  }

  /**
   * Returns a line of another search with a mate only if that is true, and otherwise with a margin.
   *
   * @param isBest whether its score stands for the position too, so that no move may be better
   */
  Line checked(RootSearch root, int rank, boolean isBest) {
    Line line = root.line(rank);
    RootMove claim = root.get(rank);
    if (!Scores.isForced(claim.score())) {
      return line;
    }
    Position position = game.position();
    for (RootMove known : solved) {
      if (known.pit() == claim.pit()) {
        boolean isBeaten =
            known.score() < solved.get(0).score() || (known.score() < 0 && openPits != 0);
        return isBest && isBeaten
            ? new Line(
                known.moves(),
                Scores.withoutDistance(known.score(), margin(known), position, leftovers))
            : lineOf(known);
      }
    }
    boolean isRefuted = horizons[claim.pit()] >= Scores.pliesToEnd(claim.score());
    return new Line(
        claim.moves(),
        Scores.withoutDistance(isRefuted ? 0 : claim.score(), margin(claim), position, leftovers));
  }

  private Line lineOf(RootMove move) {
    return new Line(move.moves(), Scores.toScore(move.score(), 0, game.position(), leftovers));
  }

  /**
   * The mover's lead at the end of a line, if each side then took what the rules give it of its
   * row.
   */
  private int margin(RootMove move) {
    Position leaf = game.play(move.moves()).position();
    boolean takeRows = leftovers == Leftovers.OWN_ROW || leaf.legalMoves() == 0;
    int lead = leaf.lead() + (takeRows ? Row.sum(leaf.own()) - Row.sum(leaf.opp()) : 0);
    return (leaf.side() == game.position().side() ? lead : -lead) * Evaluator.SEED;
  }

  private int shallowestPit() {
    int shallowest = Integer.numberOfTrailingZeros(openPits);
    for (int rest = openPits; rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      shallowest = horizons[pit] < horizons[shallowest] ? pit : shallowest;
    }
    return shallowest;
  }
}
