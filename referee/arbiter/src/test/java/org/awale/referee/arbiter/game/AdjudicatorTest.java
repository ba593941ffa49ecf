package org.awale.referee.arbiter.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdjudicatorTest {
  /**
   * Scores are each mover's own, South's first. "x" is a capture at a level score, and "?" no
   * score.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 | false | -600 0 -600 | 3 north",
        "2 | false | 0 -600 0 -599 0 -600 0 -700 | 8 south",
        "2 | false | -600 0 ? 0 -600 | none",
        "2 | false | 900 0 900 0 900 | none",
        "2 | true | -600 0 -600 0 -600 | none",
        "2 | true | -600 600 -600 600 | 4 north",
        "1 | true | -600 -600 -600 | none",
        "1 | true | 600 600 600 | none",
        "1 | false | -999995 | 1 north",
      })
  void aSideResignsByItsOwnScores(int moves, boolean twoSided, String scores, String verdict) {
    assertThat(
            verdict(
                new Adjudication(new Adjudication.Resign(moves, 600, twoSided), null, 0), scores))
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0 | 0 10 -10 0 | 4 draw",
        "0 | 0 11 0 0 0 0 | 6 draw",
        "0 | 0 0 x 0 0 0 0 | 7 draw",
        "0 | 0 ? 0 ? 0 ? | none",
        "4 | 0 0 0 0 0 0 0 0 0 | 8 draw",
      })
  void aLevelGameIsDrawn(int fromMove, String scores, String verdict) {
    assertThat(verdict(new Adjudication(null, new Adjudication.Draw(fromMove, 2, 10), 0), scores))
        .isEqualTo(verdict);
  }

  @Test
  void theCapNeedsNoScoreAndNothingIsOnByDefault() {
    assertThat(verdict(new Adjudication(null, null, 2), "? ? ? ? ?")).isEqualTo("4 draw");
    assertThat(verdict(Adjudication.NONE, "-900 900 0 0 0 0")).isEqualTo("none");
  }

  @Test
  void fastchessLeavesTheOpeningOutOfTheCap() {
    Adjudication cap = new Adjudication(null, null, 2);

    assertThat(verdict(cap, "Ff", "? ? ? ? ?")).isEqualTo("4 draw");
    assertThat(verdict(new Adjudication(null, null, 2, true), "Ff", "? ? ? ? ?"))
        .isEqualTo("6 draw");
  }

  @Test
  void fastchessCountsALevelCaptureAndWaitsForTheLosersMove() {
    assertThat(
            verdict(
                new Adjudication(null, new Adjudication.Draw(0, 2, 10), 0, true), "0 0 x 0 0 0 0"))
        .isEqualTo("6 draw");
    assertThat(
            verdict(
                new Adjudication(new Adjudication.Resign(2, 600, true), null, 0, true),
                "-600 600 -600 600 -600"))
        .isEqualTo("5 north");
  }

  private static String verdict(Adjudication rules, String scores) {
    return verdict(rules, "", scores);
  }

  private static String verdict(Adjudication rules, String opening, String scores) {
    Adjudicator adjudicator = new Adjudicator(rules);
    Game game = new Game(Rules.DEFAULT);
    for (int i = 0; i < opening.length(); i++) {
      game = game.play(opening.charAt(i));
    }
    for (String word : scores.split(" ", -1)) {
      game = game.play(game.legalMoves().charAt(0));
      int score = word.equals("?") ? Info.NO_SCORE : Integer.parseInt(word.replace('x', '0'));
      Optional<Winner> winner = adjudicator.after(game, score, word.equals("x"));
      if (winner.isPresent()) {
        return game.plies() + " " + winner.get().label();
      }
    }
    return "none";
  }
}
