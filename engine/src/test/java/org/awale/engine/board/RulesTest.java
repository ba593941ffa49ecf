package org.awale.engine.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class RulesTest {
  @ParameterizedTest
  @CsvFileSource(resources = "moves.tsv", delimiter = '\t', numLinesToSkip = 1)
  void playsEachKindOfMove(String kind, String fen, String legal, String move, String after) {
    Game game = Game.from(Fen.parse(fen));
    assertThat(game.position().legalLetters()).as(kind).isEqualTo(legal);
    assertThat(game.play(move).position()).as(kind).hasToString(after);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "games.tsv", delimiter = '\t', numLinesToSkip = 1)
  void endsEachGameAtItsLastMove(
      String name, boolean playOut, String expected, String score, String moves) {
    assertGame(Rules.parse(name).withPlayOut(playOut), expected, score, moves);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "house-games.tsv", delimiter = '\t', numLinesToSkip = 1)
  void endsEachGameByItsHouseRules(String rules, String expected, String score, String moves) {
    assertGame(Rules.parse(rules), expected, score, moves);
  }

  private static void assertGame(Rules rules, String expected, String score, String moves) {
    Game game = Game.from(rules.start());
    for (int ply = 0; ply < moves.length(); ply++) {
      assertThat(game.ending(rules)).isEmpty();
      game = game.play(moves.substring(ply, ply + 1));
    }
    Ending ending = game.ending(rules).orElseThrow();
    assertThat(ending).hasToString(expected);
    assertThat(game.score(Side.SOUTH, rules) + "-" + game.score(Side.NORTH, rules))
        .isEqualTo(score);
  }

  @Test
  void sowsAPitThatHoldsEverySeed() {
    Game game = Game.from(Fen.parse("48-0-0-0-0-0-0-0-0-0-0-0-0-0-S")).play("A");
    assertThat(game.position()).hasToString("0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
    Position most = Fen.parse("72-0-0-0-0-0-0-0-0-0-0-0-0-0-S", Rules.parse("awale,seedsPerPit=6"));
    assertThat(most.play(0)).hasToString("0-7-7-7-7-7-7-6-6-6-6-6-0-0-N");
  }

  @Test
  void threatenedPitsAreThoseThatSomeMoveCaptures() {
    Random random = new Random(5);
    for (int i = 0; i < 20_000; i++) {
      Position position = RandomPositions.withSeeds(random.nextInt(30), random);
      long own = position.own() + ((long) random.nextInt(14) << (8 * random.nextInt(Row.PITS)));
      // With a pit that cannot be taken, no move is a grand slam.
      long opp = position.opp() | (4L << (8 * random.nextInt(Row.PITS)));
      long captured = 0;
      for (int pit = 0; pit < Row.PITS; pit++) {
        long sown = Board.sowOpp(own, opp, pit);
        captured |= Row.occupied(sown - Board.afterCapture(own, sown, pit));
      }
      assertThat(Board.threatened(own, opp)).as("%x %x", own, opp).isEqualTo(captured);
    }
  }

  @Test
  void aCaptureClearsTheHistory() {
    Game game = Game.from(Fen.parse("1-0-0-0-2-1-0-0-0-0-0-4-20-20-S"));
    assertThat(game.play("E").history()).containsExactly(game.position());
    assertThat(game.play("EaF").history()).isEmpty();
  }
}
