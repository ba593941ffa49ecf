package org.awale.referee.arbiter.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class VectorsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/rules/moves.tsv", delimiter = '\t', numLinesToSkip = 1)
  void singleMoves(String kind, String fen, String legal, char move, String after) {
    Position position = Fen.parse(fen);
    assertThat(position.legalMoves()).as(kind).isEqualTo(legal);
    assertThat(position.play(move)).as(kind).hasToString(after);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/rules/games.tsv", delimiter = '\t', numLinesToSkip = 1)
  void wholeGames(String ruleSet, boolean playOut, String ending, String score, String moves) {
    Rules rules = new Rules(RuleSet.parse(ruleSet), playOut, Rules.DEFAULT_MAX_PLIES);
    Game game = new Game(rules, Position.START).play(moves);
    assertThat(game.ending().map(Ending::label)).contains(ending);
    assertThat(game.score()).hasToString(score);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/rules/perft.tsv", delimiter = '\t', numLinesToSkip = 1)
  void leafCounts(String ruleSet, String fen, int depth, long leaves) {
    assertThat(perft(Rules.of(RuleSet.parse(ruleSet)), Fen.parse(fen), depth)).isEqualTo(leaves);
  }

  @Test
  void theMoveLimitGivesEachSideItsRow() {
    Game game = new Game(new Rules(RuleSet.AWALE, false, 1), Position.START).play('F');
    assertThat(game.ending()).contains(Ending.MOVE_LIMIT);
    assertThat(game.score()).isEqualTo(new Score(20, 28));
    assertThatThrownBy(() -> game.play('a')).hasMessageContaining("has ended by move-limit");
  }

  /** Each position is judged as the start of a game, as perft ignores repetition. */
  private static long perft(Rules rules, Position position, int depth) {
    if (new Game(rules, position).isOver()) {
      return 0;
    }
    long leaves = 0;
    for (char move : position.legalMoves().toCharArray()) {
      leaves += depth == 1 ? 1 : perft(rules, position.play(move), depth - 1);
    }
    return leaves;
  }
}
