package org.awale.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import org.awale.engine.board.Fen;
import org.awale.engine.board.RuleSet;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisTest {
  @ParameterizedTest
  @CsvSource({
    "1-0-0-0-2-1-0-0-0-0-0-0-20-24-S, South ends 2 seeds behind",
    "1-0-0-0-2-1-0-0-0-0-0-0-21-23-S, South ends level",
    "0-0-0-0-0-0-1-0-0-0-2-1-24-20-N, North ends 2 seeds behind"
  })
  void saysTheMarginInWords(String fen, String words) {
    assertThat(Analysis.table(Fen.parse(fen), Tablebase.builtIn(RuleSet.AWALE)))
        .containsExactly("With best play " + words + ": proved.");
  }
}
