package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TranspositionTableAndMoveQueueTest {
  @Test
  void theMoveQueueSortsByPriorityAndThenByPit() {
    Random random = new Random(4);
    for (int i = 0; i < 1000; i++) {
      long queue = MoveQueue.EMPTY;
      List<Integer> added = new ArrayList<>();
      for (int pit = 0; pit < 6; pit++) {
        int priority = random.nextInt(MoveQueue.TOP + 1);
        queue = MoveQueue.add(queue, pit, priority);
        added.add((10 * priority) + pit);
      }
      List<Integer> taken = new ArrayList<>();
      for (; queue != MoveQueue.EMPTY; queue = MoveQueue.rest(queue)) {
        taken.add((10 * MoveQueue.priority(queue)) + MoveQueue.pit(queue));
      }
      assertThat(taken).isEqualTo(added.stream().sorted(Comparator.reverseOrder()).toList());
    }
  }

  @Test
  void aStoredWinKeepsItsDistanceFromTheNode() {
    TranspositionTable table = new TranspositionTable(1);
    table.store(-77, 9, 4, Scores.WIN - 12, 0, 1, 5);
    long entry = table.probe(-77);
    assertThat(TranspositionTable.move(entry)).isEqualTo(4);
    assertThat(TranspositionTable.score(entry, 2)).isEqualTo(Scores.WIN - 9);
    assertThat(TranspositionTable.allowsCutoff(entry, 9, 500, 2)).isTrue();
    assertThat(TranspositionTable.allowsCutoff(entry, 10, 500, 2)).isFalse();
    assertThat(TranspositionTable.allowsCutoff(entry, 9, Scores.WIN, 2)).isFalse();
    assertThat(TranspositionTable.move(table.probe(-78))).isEqualTo(TranspositionTable.NO_MOVE);
  }
}
