package org.awale.referee.arbiter.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

class VectorsTest {
  /** More leaves take seconds. Only one in 25 is a transposition, so a cache would not help. */
  private static final long MOST_QUICK_LEAVES = 5_000_000;

  @ParameterizedTest
  @CsvFileSource(resources = "/rules/moves.tsv", delimiter = '\t', numLinesToSkip = 1)
  void singleMoves(String kind, String fen, String legal, char move, String after) {
    Position position = Fen.parse(fen);
    assertThat(position.legalMoves(GrandSlam.NO_CAPTURE)).as(kind).isEqualTo(legal);
    assertThat(position.play(move, GrandSlam.NO_CAPTURE)).as(kind).hasToString(after);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/rules/games.tsv", delimiter = '\t', numLinesToSkip = 1)
  void wholeGames(String ruleSet, boolean playOut, String ending, String score, String moves) {
    Rules rules = Rules.parse(ruleSet).with(HouseRule.PLAY_OUT, playOut);
    Game game = new Game(rules, Position.STARTPOS).play(moves);
    assertThat(game.ending().map(Ending::label)).contains(ending);
    assertThat(game.score()).hasToString(score);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/rules/house-games.tsv", delimiter = '\t', numLinesToSkip = 1)
  void wholeGamesUnderHouseRules(String rules, String ending, String score, String moves) {
    Game game = new Game(Rules.parse(rules)).play(moves);
    assertThat(game.ending().map(Ending::label)).contains(ending);
    assertThat(game.score()).hasToString(score);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/rules/house-perft.tsv", delimiter = '\t', numLinesToSkip = 1)
  void leafCountsUnderHouseRules(String rules, String fen, int depth, long leaves) {
    assertThat(perft(Rules.parse(rules), Fen.parse(fen), depth)).isEqualTo(leaves);
  }

  @ParameterizedTest
  @MethodSource("quickPerfts")
  void leafCounts(Perft vector) {
    assertThat(perft(vector.rules, vector.start, vector.depth)).isEqualTo(vector.leaves);
  }

  @ParameterizedTest
  @MethodSource("deepPerfts")
  @Tag("full")
  void deepLeafCounts(Perft vector) {
    leafCounts(vector);
  }

  @Test
  void theMoveLimitGivesEachSideItsRow() {
    Game game = new Game(Rules.parse("awale,maxPlies=1"), Position.STARTPOS).play('F');
    assertThat(game.ending()).contains(Ending.MOVE_LIMIT);
    assertThat(game.score()).isEqualTo(new Score(20, 28));
    assertThatThrownBy(() -> game.play('a')).hasMessageContaining("has ended by move-limit");
  }

  record Perft(Rules rules, Position start, int depth, long leaves) {
    static Perft parse(String line) {
      String[] cells = line.split("\t", -1);
      return new Perft(
          Rules.parse(cells[0]),
          Fen.parse(cells[1]),
          Integer.parseInt(cells[2]),
          Long.parseLong(cells[3]));
    }
  }

  static Stream<Perft> quickPerfts() throws IOException {
    return perfts().filter(vector -> vector.leaves <= MOST_QUICK_LEAVES);
  }

  static Stream<Perft> deepPerfts() throws IOException {
    return perfts().filter(vector -> vector.leaves > MOST_QUICK_LEAVES);
  }

  private static Stream<Perft> perfts() throws IOException {
    try (InputStream in = VectorsTest.class.getResourceAsStream("/rules/perft.tsv")) {
      return new String(in.readAllBytes(), UTF_8).lines().skip(1).map(Perft::parse);
    }
  }

  /** Each position is judged as the start of a game, as perft ignores repetition. */
  private static long perft(Rules rules, Position position, int depth) {
    if (new Game(rules, position).isOver()) {
      return 0;
    }
    long leaves = 0;
    for (char move : position.legalMoves(rules.grandSlam()).toCharArray()) {
      leaves += depth == 1 ? 1 : perft(rules, position.play(move, rules.grandSlam()), depth - 1);
    }
    return leaves;
  }
}
