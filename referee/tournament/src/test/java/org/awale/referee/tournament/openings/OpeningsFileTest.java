package org.awale.referee.tournament.openings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.Garble;
import org.awale.referee.arbiter.text.Hashes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningsFileTest {
  private static final Rules RULES = Rules.DEFAULT;
  private static final String START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
  private static final String NORTH = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N";

  @Provide
  Arbitrary<String> openings() {
    return Garble.of("FfBe\n1. A a\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-N moves a # note");
  }

  @Property(seed = "1")
  void anyTextIsOpeningsOrIsRefused(@ForAll("openings") String text) {
    Garble.parsed(text, lines -> OpeningsFile.parse(lines, RULES).list())
        .ifPresent(list -> assertThat(list).isNotEmpty());
  }

  @Test
  void theFingerprintIsOfTheOpeningsAndNotOfTheirLayout() {
    Openings openings =
        OpeningsFile.parse(
            "# é\r\n\f1. F, f;2... B # x\r\rstartpos\n ,\nfen " + NORTH + "\tmoves  a\nDfCaBdE e",
            RULES);

    assertThat(openings.list())
        .containsExactly(
            new Opening(Position.STARTPOS, "FfB"),
            Opening.NONE,
            new Opening(Fen.parse(NORTH), "a"),
            new Opening(Position.STARTPOS, "DfCaBdEe"));
    String canonical = String.join("\n", START + "FfB", START, NORTH + "a", START + "DfCaBdEe");
    assertThat(openings.identity())
        .isEqualTo("a list of 4 (" + Hashes.ofText(canonical).substring(0, 12) + ")");
  }

  @Test
  void everyHorizontalSpaceSeparatesMoves() {
    Pattern space = Pattern.compile("\\h");
    List<String> spaces =
        IntStream.range(0, Character.MAX_VALUE)
            .mapToObj(Character::toString)
            .filter(space.asMatchPredicate())
            .toList();

    assertThat(spaces)
        .isNotEmpty()
        .allSatisfy(
            each ->
                assertThat(OpeningsFile.parse(each + "F" + each + "f", RULES).list())
                    .containsExactly(new Opening(Position.STARTPOS, "Ff")));
  }

  @Test
  void anIllegalMoveIsNamedByItsLineWhereverItIs() {
    assertThatThrownBy(() -> OpeningsFile.parse("DfCaBd\r\n\r# x\nDfCaBdEE", RULES))
        .hasMessageStartingWith("line 4: move 8, \"E\", is not legal");
    assertThatThrownBy(() -> OpeningsFile.parse("F\nFF", RULES))
        .hasMessageStartingWith("line 2: move 2, \"F\", is not legal");
  }

  @Test
  void anOpeningThatPlaysOnPast25SeedsSaysWhereItWasDecided() {
    String text = "F\n2-0-0-0-0-1-1-0-3-0-0-0-23-18-S 1. F c";

    assertThat(OpeningsFile.parse(text, RULES).finished().orElseThrow())
        .startsWith("line 2: the game is over")
        .endsWith("It was decided at ply 1 (F).");
    assertThat(OpeningsFile.parse(text, Rules.parse("awale,playOut=true,maxPlies=100")).finished())
        .isEmpty();
  }

  @Test
  void movesWithoutAFenAreFromTheStartOfTheRules(@TempDir Path dir) throws IOException {
    Rules six = Rules.parse("seedsPerPit=6");
    Path file = dir.resolve("openings.txt");

    for (String text : List.of("Ff", "startpos moves Ff", "[Event \"mine\"] 1. F f *")) {
      Files.writeString(file, text);
      assertThat(OpeningsFile.read(file, six, Openings.Selection.USUAL).list())
          .containsExactly(new Opening(six.start(), "Ff"));
    }
    for (String text : List.of(START + " Ff", "[Variant \"Oware Abapa\"] 1. F f *")) {
      Files.writeString(file, text);
      assertThatThrownBy(() -> OpeningsFile.read(file, six, Openings.Selection.USUAL))
          .hasMessageContainingAll("under the rules awale,seedsPerPit=6: line 1", "has 48 seeds");
    }
  }

  @Property(seed = "1", tries = 30)
  void aSeedDrawsWhatCollectionsShuffleDoes(
      @ForAll long seed, @ForAll @IntRange(max = 3_000) int rounds) {
    Openings openings =
        BuiltInOpenings.BALANCED.read(Rules.DEFAULT, Openings.Selection.USUAL, true);
    List<Opening> shuffled = new ArrayList<>(openings.list());
    Collections.shuffle(shuffled, new Random(seed));

    assertThat(openings.draw(rounds, seed))
        .isEqualTo(
            IntStream.range(0, rounds).mapToObj(i -> shuffled.get(i % shuffled.size())).toList());
  }
}
