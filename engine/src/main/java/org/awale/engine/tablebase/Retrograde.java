package org.awale.engine.tablebase;

import java.util.ArrayList;
import java.util.List;

/**
 * Propagates a {@link RetrogradeState} backwards over the quiet moves of one layer, the highest
 * level first, as Romein and Bal did for Awari. A board is un-moved at most once for each side.
 *
 * <p>It works breadth first, so a stored move always leads to a board that was settled earlier:
 * following such moves cannot cycle. Each pass first lists un-moves and then applies them, each
 * block of boards by one thread, so it needs no locks, stays in the cache, and ends alike on any
 * number of threads.
 */
final class Retrograde {
  private static final int BATCH = 1 << 14;
  private static final int BATCHES_AT_ONCE = 64;

  private final Boards boards;
  private final RetrogradeState state;
  private final Workers workers;
  private final int blocks;

  Retrograde(Boards boards, RetrogradeState state, Workers workers) {
    this.boards = boards;
    this.state = state;
    this.workers = workers;
    this.blocks = BigByteArray.blocks(boards.count());
  }

  /**
   * Settles one level, after all higher ones, and returns how many wins and losses that made final.
   */
  long settle(int level) {
    List<LongList> wins = batches(workers.map(blocks, block -> state.winsAt(block, level)));
    List<LongList> losses = batches(workers.map(blocks, block -> state.lossesAt(block, level)));
    long settled = 0;
    while (!wins.isEmpty() || !losses.isEmpty()) {
      settled += size(wins) + size(losses);
      List<LongList> newWins = propagate(losses, level, true);
      losses = propagate(wins, level, false);
      wins = newWins;
    }
    return settled;
  }

  private List<LongList> propagate(List<LongList> frontier, int level, boolean parentsGain) {
    List<LongList> next = new ArrayList<>();
    for (int from = 0; from < frontier.size(); from += BATCHES_AT_ONCE) {
      List<LongList> slice =
          frontier.subList(from, Math.min(frontier.size(), from + BATCHES_AT_ONCE));
      List<ByBlock> unmoves = workers.map(slice.size(), batch -> unmove(slice.get(batch)));
      next.addAll(batches(workers.map(blocks, block -> apply(unmoves, block, level, parentsGain))));
    }
    return next;
  }

  private ByBlock unmove(LongList batch) {
    LongList unmoves = new LongList(3 * batch.size());
    Boards.Cursor board = boards.cursor();
    for (int i = 0; i < batch.size(); i++) {
      board.moveTo(batch.get(i));
      UnmoveGenerator.list(boards.seeds(), board.own, board.opp, unmoves);
    }
    return new ByBlock(unmoves, blocks);
  }

  private LongList apply(List<ByBlock> batches, int block, int level, boolean parentsGain) {
    LongList settled = new LongList();
    for (ByBlock batch : batches) {
      for (int i = batch.starts[block]; i < batch.starts[block + 1]; i++) {
        long parent = UnmoveGenerator.rank(batch.unmoves[i]);
        if (parentsGain
            ? state.gain(parent, UnmoveGenerator.pit(batch.unmoves[i]), level)
            : state.concede(parent, level)) {
          settled.add(parent);
        }
      }
    }
    return settled;
  }

  private static List<LongList> batches(List<LongList> lists) {
    List<LongList> batches = new ArrayList<>();
    long left = size(lists);
    LongList batch = new LongList();
    for (LongList list : lists) {
      for (int i = 0; i < list.size(); i++, left--) {
        if (batches.isEmpty() || batch.size() == BATCH) {
          batch = new LongList((int) Math.min(left, BATCH));
          batches.add(batch);
        }
        batch.add(list.get(i));
      }
    }
    return batches;
  }

  private static long size(List<LongList> lists) {
    return lists.stream().mapToLong(LongList::size).sum();
  }

  /** Un-moves after a counting sort by their parent's block. */
  private static final class ByBlock {
    final long[] unmoves;
    final int[] starts;

    ByBlock(LongList unsorted, int blocks) {
      unmoves = new long[unsorted.size()];
      starts = new int[blocks + 1];
      for (int i = 0; i < unmoves.length; i++) {
        starts[block(unsorted.get(i))]++;
      }
      for (int block = 1; block <= blocks; block++) {
        starts[block] += starts[block - 1];
      }
      for (int i = unmoves.length - 1; i >= 0; i--) {
        unmoves[--starts[block(unsorted.get(i))]] = unsorted.get(i);
      }
    }

    private static int block(long unmove) {
      return (int) (UnmoveGenerator.rank(unmove) >>> BigByteArray.BLOCK_BITS);
    }
  }
}
