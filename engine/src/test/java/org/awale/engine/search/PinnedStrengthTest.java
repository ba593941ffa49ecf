package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.zip.CRC32;
import org.awale.engine.board.Game;
import org.awale.engine.board.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Grades depend on these players, so each must make the very moves that it made in release 1.0.0.
 */
class PinnedStrengthTest {
  /**
   * The checksum is the CRC-32 of the moves of its games against itself with the seeds 1 to 3, as
   * that release played them.
   */
  @ParameterizedTest
  @CsvSource({
    "AWALE, 1, 30, 262211636",
    "AWALE, 2, 30, 856999524",
    "AWALE, 3, 30, 230220581",
    "AWALE, 4, 30, 1059227672",
    "AWALE, 5, 30, 814311813",
    "AWALE, 6, 30, 3140450700",
    "AWALE, 7, 30, 3741913428",
    "AWALE, 8, 30, 2374935283",
    "AWALE, 9, 17, 3684370293",
    "RANDOM, 10, 1, 1434524229",
    "GREEDY, 10, 1, 2017881342",
    "CLASSIC, 10, 1, 41663076",
    "CLASSIC, 10, 3, 3116965119",
    "CLASSIC, 10, 6, 20984247",
    "CLASSIC, 10, 10, 1550278711",
  })
  void playsAsItWasReleased(PlayerKind kind, int level, int depth, long checksum) {
    CRC32 moves = new CRC32();
    List<String> openings = List.of("Ff", "BcE", "CaDb");
    for (int seed = 1; seed <= openings.size(); seed++) {
      Player player = kind.create();
      Settings settings = new Settings().level(level).seed(seed);
      Game game = Game.START.play(openings.get(seed - 1));
      while (game.plies() < 80 && game.ending(Rules.AWALE).isEmpty()) {
        String move =
            player
                .choose(
                    game,
                    settings,
                    Limits.NONE.withDepth(depth),
                    SearchControl.started(),
                    progress -> {})
                .moves()
                .substring(0, 1);
        moves.update(move.charAt(0));
        game = game.play(move);
      }
    }
    assertThat(moves.getValue()).isEqualTo(checksum);
  }
}
