package org.awale.engine.perft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class PerftTest {
  @ParameterizedTest
  @CsvFileSource(
      resources = {"/perft.tsv", "/house-perft.tsv"},
      delimiter = '\t',
      numLinesToSkip = 1)
  void countsTheVectors(String words, String fen, int depth, long leaves) {
    Rules rules = Rules.parse(words);
    List<String> lines = new ArrayList<>();
    new Perft(rules, true, () -> false).divide(Fen.parse(fen, rules), depth, lines::add);
    assertThat(lines).endsWith("Nodes searched: " + leaves);
  }

  @Test
  void withoutBulkCountingEveryLeafIsMade() {
    Perft perft = new Perft(Rules.ABAPA, false, () -> false);
    assertThat(perft.count(Position.START, 6)).isEqualTo(27_332);
    assertThat(perft.checksum()).isEqualTo(sumOfLeaves(Position.START, 6));
  }

  private static long sumOfLeaves(Position position, int depth) {
    if (depth == 0) {
      return position.own() + position.opp();
    }
    long sum = 0;
    for (int pit = 0; pit < Row.PITS; pit++) {
      sum += position.isLegal(pit) ? sumOfLeaves(position.play(pit), depth - 1) : 0;
    }
    return sum;
  }
}
