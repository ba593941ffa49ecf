package org.awale.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.eval.Evaluator;

/**
 * The best lines of one move's search, held against the exact {@link Mates}. At full strength those
 * also choose: a win is the quickest that they know, and a loss the slowest. A pinned player keeps
 * its moves, and only has its scores put right.
 */
final class RootLines {
  private static final int CLEAR_SCORE = 3 * Evaluator.SEED;

  /** A store within this many seeds of half of all is nearly a majority. */
  private static final int NEARLY = 3;

  private final Searcher searcher;
  private final RootSearch root;
  private final Mates mates;
  private final int ranks;
  private final boolean isPinned;
  private final boolean isNearItsEnd;
  private long lastMateNodes;

  /**
   * @param candidates the pits that may be played, of which the root may search only some
   */
  RootLines(
      Searcher searcher,
      RootSearch root,
      Game game,
      Settings settings,
      int candidates,
      int ranks,
      boolean isPinned) {
    this.searcher = searcher;
    this.root = root;
    this.mates = new Mates(game, settings, candidates);
    this.ranks = Math.min(ranks, Integer.bitCount(candidates));
    this.isPinned = isPinned;
    Position position = game.position();
    this.isNearItsEnd =
        position.seedsOnBoard() <= settings.tablebaseFor(game).maxEstimatedSeeds()
            || Math.max(position.ownStore(), position.oppStore())
                >= settings.rules().seeds() / 2 - NEARLY;
  }

  Searcher searcher() {
    return searcher;
  }

  boolean isPinned() {
    return isPinned;
  }

  RootSearch root() {
    return root;
  }

  /** Searches to a depth, and returns whether it finished. */
  boolean iterate(int depth) {
    return root.iterate(depth, searchedRanks());
  }

  /** The best line first. */
  List<Line> lines() {
    List<Line> lines = new ArrayList<>(isPinned ? List.of() : mates.lines(true));
    for (int rank = 0; rank < searchedRanks(); rank++) {
      if (isPinned || (mates.openPits() & (1 << root.get(rank).pit())) != 0) {
        lines.add(checked(rank, rank == 0));
      }
    }
    lines.addAll(isPinned ? List.of() : mates.lines(false));
    List<Line> best = lines.subList(0, Math.min(ranks, lines.size()));
    // The margins that are shown need not rank as the search's own scores do, least of all after a
    // depth that was cut short. The move to play stays first.
    if (best.size() > 2) {
      best.subList(1, best.size()).sort(Comparator.comparingInt(line -> -line.score().worth()));
    }
    return best;
  }

  /** The line of one of the root's moves, as the one that is played. */
  Line played(int rank) {
    return checked(rank, true);
  }

  /** Whether a deeper search would find nothing more. */
  boolean isSolved(int depth) {
    boolean sawEachEnd = true;
    for (int rank = 0; rank < searchedRanks(); rank++) {
      int score = root.get(rank).score();
      sawEachEnd &= Scores.isForced(score) && Scores.pliesToEnd(score) <= depth;
    }
    return sawEachEnd || (!isPinned && mates.hasSolved(ranks));
  }

  /**
   * Looks for mates, if the scores so far suggest any. What a look leaves unfinished is lost, so
   * the next waits until it may take twice the nodes.
   */
  void lookForMates(long nodes, BooleanSupplier mustStop) {
    int plies = 0;
    for (int rank = 0; rank < searchedRanks(); rank++) {
      plies = Math.max(plies, pliesToLook(root.get(rank).score()));
    }
    if (plies > 0 && (isPinned || nodes >= 2 * lastMateNodes)) {
      lastMateNodes = nodes;
      findMates(plies, nodes, mustStop);
    }
  }

  /** Returns whether it has found every mate within some plies, before its nodes or a stop. */
  boolean findMates(int plies, long nodes, BooleanSupplier mustStop) {
    return !searcher.playsOut()
        && mates.deepen(searcher.table, ranks, Math.min(plies, Scores.MAX_PLY), nodes, mustStop);
  }

  /** The nodes of the latest search for mates. */
  long mateNodes() {
    return mates.nodes();
  }

  /**
   * Takes the solved moves out of the search. If those that a table had left to it all lose, it
   * gets the others.
   *
   * @return whether a move has come in, whose score is only that of the first depth
   */
  boolean followMates() {
    if (isPinned || mates.hasSolved(ranks)) {
      return false;
    }
    int searched = root.bestPits(root.size());
    int scored = root.bestPits(ranks);
    int best = root.get(0).score();
    boolean isLost = (searched & mates.openPits()) == 0 || (best < 0 && Scores.isForced(best));
    int pits = isLost ? mates.openPits() : searched & mates.openPits();
    root.setPits(pits);
    int firstUnscored = (pits & ~searched) != 0 ? 0 : Integer.bitCount(pits & scored);
    searcher.stopWhen(() -> false);
    root.iterate(1, firstUnscored, searchedRanks());
    return firstUnscored < searchedRanks();
  }

  /**
   * A clear margin near the end is reason enough. A table calls no win proved that has left its own
   * line, as the quickest may, and that win must not be dropped half way.
   */
  private int pliesToLook(int score) {
    if (isPinned) {
      return Scores.isForced(score) ? Scores.pliesToEnd(score) : 0;
    }
    boolean mayEnd = Scores.isDecided(score) || (isNearItsEnd && Math.abs(score) >= CLEAR_SCORE);
    return mayEnd ? Scores.MAX_PLY : 0;
  }

  /** A pinned player that cannot confirm its mate gives only the margin of its line. */
  private Line checked(int rank, boolean isBest) {
    Line line = mates.checked(root, rank, isBest);
    return isPinned
            && Scores.isForced(root.get(rank).score())
            && line.score() instanceof Score.Proved proved
        ? new Line(line.moves(), new Score.Estimate(proved.centiseeds()))
        : line;
  }

  private int searchedRanks() {
    return Math.min(ranks, root.size());
  }
}
