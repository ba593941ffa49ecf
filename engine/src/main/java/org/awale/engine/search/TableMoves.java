package org.awale.engine.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.awale.engine.board.Ending;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;

/**
 * Narrows the root's moves by the tablebase. A search that only keeps a value can shuffle until
 * every move repeats a position that pays less, and the table knows how to avoid that.
 */
final class TableMoves {
  /** A move whose proof would take longer than this counts as unsafe. */
  private static final int MAX_POSITIONS = 2_000;

  /** The same, once time is short. A long proof can take many milliseconds. */
  private static final int MAX_POSITIONS_IN_A_HURRY = 20;

  private TableMoves() {}

  /** Returns those of some pits that the search may choose from. */
  static int narrow(Game game, Settings settings, int pits, BooleanSupplier mustHurry) {
    Position root = game.position();
    Tablebase table = settings.tablebaseFor(game);
    if (root.seedsOnBoard() > table.maxSeeds()) {
      return root.seedsOnBoard() > table.maxEstimatedSeeds()
          ? pits
          : bestByEstimate(root, table, pits);
    }
    boolean playsForMoreThanADraw =
        !settings.rules().playOut()
            && table.scoresCycles(root.seedsOnBoard())
            && root.lead() + table.least(root.own(), root.opp()) == 0
            && !table.isSettled(root.own(), root.opp());
    return playsForMoreThanADraw
        ? holdingTheDraw(game, table, pits, mustHurry)
        : makingProgress(game, settings, pits);
  }

  /** The table's own move, where it has one for a win or for a settled board. */
  static int makingProgress(Game game, Settings settings, int pits) {
    Position root = game.position();
    Tablebase table = settings.tablebaseFor(game);
    if (root.seedsOnBoard() > table.maxSeeds()
        || root.seedsOnBoard() <= settings.rules().fewSeeds()) {
      return pits;
    }
    int entry = table.probe(root.own(), root.opp());
    int lead = root.lead();
    // Played out, the goal is every seed that the table promises, and not just a majority.
    int effectiveLead = settings.rules().playOut() ? 1 - TableEntry.estimate(entry) : lead;
    int pit = table.winningMove(root.own(), root.opp(), effectiveLead);
    if (pit < 0 || (pits & (1 << pit)) == 0) {
      return pits;
    }
    return game.play(pit)
            .ending(settings.rules().withPlayOut(true))
            .equals(Optional.of(Ending.REPETITION))
        ? pits
        : 1 << pit;
  }

  private static int bestByEstimate(Position root, Tablebase table, int pits) {
    int best = -Scores.INFINITE;
    int bestPits = 0;
    for (int rest = pits; rest != 0; rest &= rest - 1) {
      Position next = root.play(Integer.numberOfTrailingZeros(rest));
      int margin = -next.lead() - table.estimate(next.own(), next.opp());
      bestPits = (margin > best ? 0 : bestPits) | (margin >= best ? Integer.lowestOneBit(rest) : 0);
      best = Math.max(best, margin);
    }
    return bestPits;
  }

  /** The moves after which the table's own still secure the draw, given the game's history. */
  private static int holdingTheDraw(
      Game game, Tablebase table, int pits, BooleanSupplier mustHurry) {
    Position root = game.position();
    Set<Position> history = new HashSet<>(game.history());
    history.add(root);
    int safe = 0;
    for (int rest = pits; rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      safe |= holdsTheDraw(root, pit, history, table, mustHurry) ? 1 << pit : 0;
    }
    // With a history that it has not made itself, even the table's move may be unsafe.
    return safe != 0 ? safe : pits;
  }

  private static boolean holdsTheDraw(
      Position root, int pit, Set<Position> history, Tablebase table, BooleanSupplier mustHurry) {
    Set<Position> seen = new HashSet<>();
    Deque<Position> open = new ArrayDeque<>();
    open.add(root.play(pit));
    while (!open.isEmpty()
        && seen.size() <= (mustHurry.getAsBoolean() ? MAX_POSITIONS_IN_A_HURRY : MAX_POSITIONS)) {
      Position next = open.pop();
      int sign = next.side() == root.side() ? 1 : -1;
      int net;
      if (history.contains(next)) {
        net = Row.sum(next.own()) - Row.sum(next.opp());
      } else if (next.seedsOnBoard() < root.seedsOnBoard()) {
        net = table.estimate(next.own(), next.opp());
      } else {
        net = sign > 0 ? table.least(next.own(), next.opp()) : table.most(next.own(), next.opp());
        if (next.lead() + net == 0 && seen.add(next)) {
          int moves = next.legalMoves() & (sign > 0 ? 1 << securingPit(next, table) : -1);
          for (; moves != 0; moves &= moves - 1) {
            open.push(next.play(Integer.numberOfTrailingZeros(moves)));
          }
        }
      }
      if (sign * (next.lead() + net) < 0) {
        return false;
      }
    }
    return open.isEmpty() || pit == securingPit(root, table);
  }

  private static int securingPit(Position position, Tablebase table) {
    return table.winningMove(
        position.own(), position.opp(), 1 - table.least(position.own(), position.opp()));
  }
}
