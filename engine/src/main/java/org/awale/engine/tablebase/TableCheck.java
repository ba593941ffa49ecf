package org.awale.engine.tablebase;

import java.util.function.LongConsumer;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;
import org.awale.engine.board.RuleSet;

/** Verifies every entry of a table against its successors, by forward moves alone. */
public final class TableCheck {
  private final Tablebase table;
  private final RuleSet rules;

  /** How many boards were checked, how many have a proved value, and how many are wrong. */
  public record Tally(long boards, long proved, long wrong) {
    Tally plus(Tally other) {
      return new Tally(boards + other.boards, proved + other.proved, wrong + other.wrong);
    }
  }

  public TableCheck(Tablebase table, RuleSet rules) {
    this.table = table;
    this.rules = rules;
  }

  /** The progress that {@link #run} will report in all. */
  public long steps() {
    long boards = 0;
    for (int seeds = 0; seeds <= table.maxSeeds(); seeds++) {
      boards += Ranking.boards(seeds);
    }
    return boards;
  }

  public Tally run(int threads, LongConsumer progress) {
    Tally total = new Tally(0, 0, 0);
    try (Workers workers = new Workers(threads)) {
      for (int seeds = 0; seeds <= table.maxSeeds(); seeds++) {
        Boards boards = new Boards(seeds);
        total =
            workers
                .map(BigByteArray.blocks(boards.count()), b -> check(boards, b, progress))
                .stream()
                .reduce(total, Tally::plus);
      }
    }
    return total;
  }

  private Tally check(Boards boards, int block, LongConsumer progress) {
    long first = (long) block * BigByteArray.BLOCK;
    int count = (int) Math.min(BigByteArray.BLOCK, boards.count() - first);
    Boards.Cursor board = boards.cursor();
    int proved = 0;
    int wrong = 0;
    for (int i = 0; i < count; i++) {
      board.moveTo(first + i);
      int entry = table.probe(board.own, board.opp);
      proved += TableEntry.isProved(entry) ? 1 : 0;
      wrong += agrees(entry, board.own, board.opp) ? 0 : 1;
    }
    progress.accept(count);
    return new Tally(count, proved, wrong);
  }

  private boolean agrees(int entry, long own, long opp) {
    int moves = Row.sum(own + opp) <= rules.fewSeeds() ? 0 : Board.legalMoves(own, opp);
    int lower = moves == 0 ? Row.sum(own) - Row.sum(opp) : -Board.SEEDS;
    int least = lower;
    int most = lower;
    int upper = lower;
    for (; moves != 0; moves &= moves - 1) {
      int pit = Integer.numberOfTrailingZeros(moves);
      long sown = Board.sowOpp(own, opp, pit);
      long nextOwn = Board.afterCapture(own, sown, pit);
      int captured = Row.sum(sown - nextOwn);
      long nextOpp = Board.sowOwn(own, pit);
      int child = table.probe(nextOwn, nextOpp);
      lower = Math.max(lower, captured - TableEntry.upper(child));
      // A capture clears the history, so only the estimate is left of the range.
      int afterCapture = captured - TableEntry.estimate(child);
      least = Math.max(least, captured > 0 ? afterCapture : -table.most(nextOwn, nextOpp));
      most = Math.max(most, captured > 0 ? afterCapture : -table.least(nextOwn, nextOpp));
      upper = Math.max(upper, captured - TableEntry.lower(child));
    }
    return TableEntry.lower(entry) == lower
        && table.least(own, opp) == least
        && table.most(own, opp) == most
        && TableEntry.upper(entry) == upper
        && lower <= least
        && most <= upper;
  }
}
