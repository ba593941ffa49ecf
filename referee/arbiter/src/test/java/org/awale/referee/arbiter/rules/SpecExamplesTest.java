package org.awale.referee.arbiter.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;

/**
 * Engine authors test their rules on the worked examples of the specification, so they must be
 * right.
 */
class SpecExamplesTest {
  private static final String SPEC = Awale.read(Awale.ROOT.resolve("protocol-spec.md"));
  private static final String COUNTS = "((?: +\\d+){14})\\R";

  @Test
  void eachMoveLeadsToTheBoardShown() {
    String last = "(?:after sowing.*\\R)?(?:after capturing)?" + COUNTS;
    assertThat(examples("South plays (\\w)" + COUNTS + last))
        .hasSize(4)
        .allSatisfy(
            shown ->
                assertThat(
                        board(shown.group(2), "S")
                            .play(shown.group(1).charAt(0), GrandSlam.NO_CAPTURE))
                    .isEqualTo(board(shown.group(3), "N")));
  }

  @Test
  void onlyTheMovesNamedFeed() {
    MatchResult shown =
        examples("(?s)these are `(\\w)` and `(\\w)`.*?South to move" + COUNTS).get(0);
    assertThat(board(shown.group(3), "S").legalMoves(GrandSlam.NO_CAPTURE))
        .isEqualTo(shown.group(1) + shown.group(2));
  }

  @Test
  void eachGameEndsAsItsRowSays() {
    assertThat(examples("\\| `([-\\dSN]+)` \\| (?:`(\\w+)` )?\\| `(\\w+)` \\| `(\\w+)` \\| (\\S+)"))
        .hasSize(4)
        .allSatisfy(
            row -> {
              Game start = new Game(Rules.parse(row.group(3)), Fen.parse(row.group(1)));
              Game game = row.group(2) == null ? start : start.play(row.group(2));
              assertThat(game.ending().map(Ending::label)).contains(row.group(4));
              assertThat(game.score()).hasToString(row.group(5));
            });
  }

  @Test
  void theFenIsThatOfItsMoves() {
    MatchResult shown = examples("([-\\d]+[SN]) +after (\\w+)").get(0);
    assertThat(new Game(Rules.DEFAULT).play(shown.group(2)).position()).hasToString(shown.group(1));
  }

  private static List<MatchResult> examples(String pattern) {
    return Pattern.compile(pattern).matcher(SPEC).results().toList();
  }

  private static Position board(String counts, String side) {
    return Fen.parse(counts.strip().replaceAll(" +", "-") + "-" + side);
  }
}
