package org.awale.engine.tablebase;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.awale.engine.board.Board;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Side;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TablebaseTest {
  @ParameterizedTest
  @EnumSource
  void everyBuiltInEntryAgreesWithItsSuccessors(RuleSet rules) {
    TableCheck.Tally tally = new TableCheck(Tablebase.builtIn(rules), rules).run(2, steps -> {});
    assertThat(tally.boards()).isEqualTo(2_704_156);
    assertThat(tally.wrong()).isZero();
  }

  @Test
  void theCheckNoticesWrongEntries() {
    Tablebase blank =
        Tablebase.none().with(new Layer(0, LayerFile.VERSION, ByteBuffer.allocate(4)));
    assertThat(new TableCheck(blank, RuleSet.ABAPA).run(1, steps -> {}).wrong()).isOne();
  }

  @ParameterizedTest
  @CsvSource({"AWALE, 6", "AWALE, 8", "AWALE, 9", "ABAPA, 7", "ABAPA, 9"})
  @Tag("full")
  void theWinningMovesAllowNoRepetitionThatPaysLess(RuleSet rules, int seeds) {
    Tablebase table = Tablebase.builtIn(rules);
    for (boolean proved : new boolean[] {true, false}) {
      ProgressProof proof = new ProgressProof(table, rules, proved);
      Boards.Cursor board = new Boards(seeds).cursor();
      for (long rank = 0; rank < Ranking.boards(seeds); rank++) {
        board.moveTo(rank);
        Position position = new Position(board.own, board.opp, 0, 0, Side.SOUTH);
        proof.follow(position, proof.claim(position));
      }
      assertThat(proof.done).hasSizeGreaterThan((int) Ranking.boards(seeds) / 2);
    }
  }

  @Test
  @Tag("full")
  void theBuiltInEstimatesAreThoseOfTheWholeTable(@TempDir Path folder) throws IOException {
    Tablebase builtIn = Tablebase.builtIn(RuleSet.AWALE);
    assertThat(builtIn.maxEstimatedSeeds()).isEqualTo(16);
    SolvedTables.copyTo(folder, RuleSet.AWALE, 12);
    Tablebase whole = new TableBuilder(folder, RuleSet.AWALE, 13).build(2, steps -> {});
    Boards.Cursor board = new Boards(13).cursor();
    for (long rank : new Random(1).longs(20_000, 0, Ranking.boards(13)).toArray()) {
      board.moveTo(rank);
      int estimate = whole.estimate(board.own, board.opp);
      // Four bits have no room for the few estimates that split an odd number of seeds evenly.
      assertThat(builtIn.estimate(board.own, board.opp))
          .isEqualTo(estimate % 2 == 0 ? estimate - 1 : estimate);
    }
  }

  @Test
  void ranksAreOneToOneBeyondTwoBillionBoards() {
    Boards boards = new Boards(Tablebase.LARGEST);
    assertThat(boards.count()).isEqualTo(4_280_561_376L);
    Boards.Cursor board = boards.cursor();
    for (long rank : new Random(1).longs(20_000, 0, boards.count()).toArray()) {
      board.moveTo(rank);
      assertThat(Row.sum(board.own + board.opp)).isEqualTo(boards.seeds());
      assertThat(Ranking.rank(boards.seeds(), board.own, board.opp)).isEqualTo(rank);
    }
  }

  @Test
  void aLayerReadsAcrossItsChunks() {
    ByteBuffer[] chunks = new ByteBuffer[8];
    chunks[6] = ByteBuffer.allocate(16).putChar(10, 'x');
    assertThat(new Layer(Tablebase.LARGEST, LayerFile.VERSION, chunks).value((3L << 30) + 5))
        .isEqualTo('x');
  }

  /**
   * Follows the stored moves against every defence, as far as the next capture or the end. A cycle
   * may be entered anywhere, so each of its boards must pay the goal.
   */
  private static final class ProgressProof {
    private record Claim(Position position, int goal) {}

    private final Tablebase table;
    private final RuleSet rules;
    private final boolean proved;
    private final Set<Claim> done = new HashSet<>();
    private final List<Position> path = new ArrayList<>();
    private final Set<Position> onPath = new HashSet<>();

    ProgressProof(Tablebase table, RuleSet rules, boolean proved) {
      this.table = table;
      this.rules = rules;
      this.proved = proved;
    }

    int claim(Position position) {
      return proved
          ? TableEntry.lower(table.probe(position.own(), position.opp()))
          : table.least(position.own(), position.opp());
    }

    void follow(Position position, int goal) {
      int stores = position.ownStore() - position.oppStore();
      int seeds = Row.sum(position.own() + position.opp());
      boolean converted = position.ownStore() + position.oppStore() > 0;
      int value =
          converted && !proved ? table.estimate(position.own(), position.opp()) : claim(position);
      if (stores + value < goal || (onPath.contains(position) && !cyclePays(position, goal))) {
        throw new AssertionError("no progress towards " + goal + " in " + position);
      }
      // A higher claim has a proof of its own.
      if (converted || value > goal || seeds <= rules.fewSeeds() || position.legalMoves() == 0) {
        return;
      }
      if (done.add(new Claim(position, goal))) {
        Position next = position.play(table.winningMove(position.own(), position.opp(), 1 - goal));
        path.addAll(List.of(position, next));
        onPath.add(position);
        defend(next, goal);
        onPath.remove(position);
        path.subList(path.size() - 2, path.size()).clear();
      }
    }

    private boolean cyclePays(Position first, int goal) {
      return path.subList(path.indexOf(first), path.size()).stream()
          .allMatch(each -> Row.sum(each.row(Side.SOUTH)) - Row.sum(each.row(Side.NORTH)) >= goal);
    }

    private void defend(Position position, int goal) {
      int moves = Board.legalMoves(position.own(), position.opp());
      int seeds = Row.sum(position.own() + position.opp());
      if (position.oppStore() > 0 && !proved) {
        assertThat(position.oppStore() - table.estimate(position.own(), position.opp()))
            .isGreaterThanOrEqualTo(goal);
        return;
      }
      if (moves == 0 || seeds <= rules.fewSeeds()) {
        assertThat(position.oppStore() + Row.sum(position.opp()) - Row.sum(position.own()))
            .isGreaterThanOrEqualTo(goal);
        return;
      }
      for (; moves != 0; moves &= moves - 1) {
        follow(position.play(Integer.numberOfTrailingZeros(moves)), goal);
      }
    }
  }
}
