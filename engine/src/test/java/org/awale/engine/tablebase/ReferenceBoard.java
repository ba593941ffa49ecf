package org.awale.engine.tablebase;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.awale.engine.board.Row;
import org.awale.engine.board.RuleSet;

/** The rules seed by seed, sharing nothing with the packed board. The mover has pits 0 to 5. */
record ReferenceBoard(List<Integer> pits) {
  static List<ReferenceBoard> all(int seeds) {
    List<ReferenceBoard> boards = new ArrayList<>();
    fill(new ArrayList<>(), seeds, boards);
    return boards;
  }

  long own() {
    return Row.of(pits.subList(0, 6).stream().mapToInt(count -> count).toArray());
  }

  long opp() {
    return Row.of(pits.subList(6, 12).stream().mapToInt(count -> count).toArray());
  }

  int seeds() {
    return sum(pits);
  }

  int rowLead() {
    return sum(pits.subList(0, 6)) - sum(pits.subList(6, 12));
  }

  /** The legal moves; none if the game has ended. */
  int[] moves(RuleSet rules) {
    boolean mustFeed = sum(pits.subList(6, 12)) == 0;
    return IntStream.range(0, seeds() > rules.fewSeeds() ? 6 : 0)
        .filter(pit -> pits.get(pit) > 0 && (!mustFeed || pit + pits.get(pit) > 5))
        .toArray();
  }

  ReferenceBoard play(int origin) {
    List<Integer> sown = new ArrayList<>(pits);
    int pit = origin;
    for (int hand = sown.set(origin, 0); hand > 0; hand--) {
      pit = (pit + 1) % 12 == origin ? origin + 1 : (pit + 1) % 12;
      sown.set(pit, sown.get(pit) + 1);
    }
    List<Integer> nextOwn = new ArrayList<>(sown);
    for (; pit > 5 && (nextOwn.get(pit) == 2 || nextOwn.get(pit) == 3); pit--) {
      nextOwn.set(pit, 0);
    }
    List<Integer> next = sum(nextOwn.subList(6, 12)) == 0 ? sown : nextOwn;
    Collections.rotate(next, 6);
    return new ReferenceBoard(next);
  }

  private static int sum(List<Integer> counts) {
    int sum = 0;
    for (int count : counts) {
      sum += count;
    }
    return sum;
  }

  private static void fill(List<Integer> start, int left, List<ReferenceBoard> boards) {
    if (start.size() == 12) {
      boards.add(new ReferenceBoard(List.copyOf(start)));
      return;
    }
    for (int count = start.size() == 11 ? left : 0; count <= left; count++) {
      start.add(count);
      fill(start, left - count, boards);
      start.remove(start.size() - 1);
    }
  }
}
