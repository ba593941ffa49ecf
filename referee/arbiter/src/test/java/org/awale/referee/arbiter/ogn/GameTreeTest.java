package org.awale.referee.arbiter.ogn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Variations, as they are read and written. */
class GameTreeTest {
  private static final Game START = new Game(Rules.DEFAULT);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. A a 2. B (2. F b (2... c) 3. C) (2. D) 2... b | 1. A a 2. B (2. F b (2... c) 3. C) (2. D) 2... b *
          A(F!? f{ ) }(a$2)B *)a                           | 1. A (1. F f (1... a) 2. B) 1... a *
          1. A () ({ nothing }) ((1. B)) a * (forfeit)     | 1. A (1. B) 1... a *
          [South "Ama"] (1. F f) *                         | (1. F f) *
          """)
  void isReadHoweverItWasTypedAndWrittenInTheStandardForm(String typed, String written)
      throws IOException {
    assertThat(write(read(typed))).endsWith("\n\n" + written + "\n\n");
  }

  @Test
  void aVariationThatOnlyGoesOnRepeatsTheLastMove() throws IOException {
    GameTree undone = new GameTree(START.play("Aa"), List.of(new Variation(2, "Bb", List.of())));

    assertThat(write(undone)).contains("1. A a (1... a 2. B b) *");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. A a (1... b 2. B (2. A))  | the variation 2. A: move 3, "A", is not legal
          1. A (1. B [South "Ama"]     | line 1: a variation never ends
          1. A (1. B))                 | ")" is not a move
          1. A (best)                  | put other text in { }
          """)
  void namesWhatIsWrong(String typed, String complaint) {
    assertThatThrownBy(() -> read(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(complaint);
  }

  @Test
  void takesAllThatIsWithinTheLimitsAndRefusesTheRest() throws IOException {
    assertThat(read(write(read("A" + "(B".repeat(100) + ")".repeat(100)))).variations()).hasSize(1);
    assertThatThrownBy(() -> read("A" + "(B".repeat(101))).hasMessageContaining("limit of 100.");

    assertThat(read("A" + "(B)".repeat(1_000)).variations()).hasSize(1_000);
    assertThatThrownBy(() -> read("A" + "(B)".repeat(1_001)))
        .hasMessageContaining("1,000 variations");

    List<Variation> tenThousand =
        Collections.nCopies(1_000, new Variation(0, "AaBbCcDdEe", List.of()));
    assertThat(new GameTree(START, tenThousand).variations()).hasSize(1_000);
    assertThatThrownBy(() -> new GameTree(START.play("A"), tenThousand))
        .hasMessageContaining("10,000 moves");
  }

  @Property(seed = "25", tries = 200)
  void anyTreeIsReadAsItWasWrittenAndOtherReadersSeeItsGame(@ForAll long seed) throws IOException {
    Variation line = randomLine(START, new Random(seed), 4);
    GameTree tree = new GameTree(START.play(line.moves()), line.variations());

    String text = write(tree);

    assertThat(read(text).variations()).isEqualTo(line.variations());
    assertThat(new OgnReader(new StringReader(text)).next().orElseThrow().moves())
        .isEqualTo(line.moves());
    assertThat(text.lines()).allMatch(each -> each.length() < 80);
  }

  private static Variation randomLine(Game from, Random random, int depth) {
    List<Variation> variations = new ArrayList<>();
    Game game = from;
    do {
      while (depth > 0 && random.nextInt(5) == 0) {
        variations.add(randomLine(game, random, depth - 1));
      }
      String legal = game.legalMoves();
      game = game.play(legal.charAt(random.nextInt(legal.length())));
    } while (!game.isOver() && random.nextInt(8) > 0);
    return new Variation(from.plies(), game.moves().substring(from.plies()), variations);
  }

  private static GameTree read(String text) throws IOException {
    OgnGame game = OgnReader.withVariations(new StringReader(text)).next().orElseThrow();
    return new GameTree(game.replay(), game.variations());
  }

  private static String write(GameTree tree) throws IOException {
    StringBuilder text = new StringBuilder();
    OgnWriter.write(text, Map.of(), tree);
    return text.toString();
  }
}
