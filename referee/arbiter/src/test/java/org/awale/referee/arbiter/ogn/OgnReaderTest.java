package org.awale.referee.arbiter.ogn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OgnReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[South \"Ama\"]\n\n1. F f 2. B e *\n",
        "\uFEFF[South \"Ama\"] \r\n\r\n\r\n1. F f  \r\n2. B e\r\n",
        "[South \"Ama\"]\r1.F\tf\u00A02.B e",
        "  [ south  \" Ama \" ]FfBe",
        "{ a bad cafe } [South \"Ama\"] { before } F f B+2! e?! $3 ; a dead end\n",
        "[South \"Ama\"] 1. F (1. A a { ) } (b)) 1... f 2. B e { after } 0-0 { the end }"
      })
  void readsAGameHoweverItWasTyped(String text) throws IOException {
    assertThat(readAll(text))
        .singleElement()
        .satisfies(
            game -> {
              assertThat(game.moves()).isEqualTo("FfBe");
              assertThat(game.tag("South")).contains("Ama");
            });
  }

  @Test
  void aResultOrATagEndsAGame() throws IOException {
    List<OgnGame> games = readAll("Ff *\r\nAa\r\n\r\n[Round \"3\"] *\n\uFEFF[Round \"4\"] B");

    assertThat(games).extracting(OgnGame::moves).containsExactly("Ff", "Aa", "", "B");
    assertThat(games).extracting(OgnGame::line).containsExactly(1L, 2L, 4L, 5L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "F f\\nbest move | line 2: \"best\" is not a move",
        "F { open\\n\\nf | line 1: a comment never ends",
        "F\\n(f | line 2: a variation never ends",
        "F } | line 1: \"}\" is not a move",
        "[South “Ama”] | straight quotes",
        "[South \"Ama]\\n[North \"Kofi\"] | line 1: the tag \"South\" is broken",
        "[Round \"1\"]\\n[Round \"2\"] | line 2: the tag \"Round\" comes twice"
      })
  void namesTheLineAndTheCause(String text, String complaint) {
    assertThatThrownBy(() -> readAll(text.replace("\\n", "\n")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(complaint);
  }

  @Test
  void refusesAGamePastALimit() {
    String tags =
        IntStream.rangeClosed(0, 100)
            .mapToObj(i -> "[T" + i + " \"\"]")
            .collect(Collectors.joining());

    assertThatThrownBy(() -> readAll(tags)).hasMessageContaining("100 tags");
    assertThatThrownBy(() -> readAll("A ".repeat(10_001))).hasMessageContaining("10,000 moves");
    assertThatThrownBy(() -> readAll("(".repeat(101))).hasMessageContaining("nested deeper");
    assertThatThrownBy(() -> readAll("{" + "x".repeat(2_000_000)))
        .hasMessageContaining("2,000,000 characters");
  }

  @Test
  void theLimitsAreForEachGameAndNotForTheFile() throws IOException {
    assertThat(readAll(("F {" + "x".repeat(900_000) + "} *\n").repeat(3))).hasSize(3);
  }

  @Property(seed = "2", tries = 3_000)
  void noTextRaisesAnythingButAnInputException(@ForAll("scraps") String text) {
    Throwable thrown = catchThrowable(() -> readAll(text).forEach(Verification::of));

    assertThat(thrown == null || thrown instanceof InputException).as("%s", thrown).isTrue();
  }

  @Provide
  Arbitrary<String> scraps() {
    String pieces =
        "[|]|\"|\\|{|}|(|)|;|*|-|+|1.|99999999999|F|f|A|a| |\n|\r|\"]|[FEN \"|[MaxPlies \"|[Variant \""
            + "|[PlayOut \"true\"]|[Result \"|[Winner \"south\"]|[Termination \"famine\"]"
            + "|[FEN \"48-0-0-0-0-0-0-0-0-0-0-0-0-0-S\"]";
    return Arbitraries.frequencyOf(
            Tuple.of(20, Arbitraries.of(pieces.split("\\|", -1))),
            Tuple.of(1, Arbitraries.strings().ofMaxLength(3)))
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  private static List<OgnGame> readAll(String text) throws IOException {
    OgnReader reader = new OgnReader(new StringReader(text));
    List<OgnGame> games = new ArrayList<>();
    for (Optional<OgnGame> game = reader.next(); game.isPresent(); game = reader.next()) {
      games.add(game.get());
    }
    return games;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [FEN "6-6-6-6-6-6-6-6-6-6-6-6-0-0-S"]                       | awale,seedsPerPit=6
      [Rules "abapa,seedsPerPit=5"]                               | abapa,seedsPerPit=5
      [Variant "awari"]                                           | awari
      [Variant "Oware Awale"] [Rules "codingame"]                 | codingame
      [Rules "awari"] [MaxPlies "50"] [PlayOut "true"]            | awari,maxPlies=50,playOut=true
      [Rules "awari,maxPlies=60"] [MaxPlies "50"]                 | awari,maxPlies=60
      """)
  void theTagsGiveTheRulesAndTheStart(String tags, String words) throws IOException {
    Game start = new OgnReader(new StringReader(tags + " *")).next().orElseThrow().start();

    assertThat(start.rules()).isEqualTo(Rules.parse(words));
    assertThat(start.position()).isEqualTo(start.rules().start());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [Rules "house"]                                             | its Rules tag: unknown rule set
      [Rules "seedsPerPit=3"] [FEN "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"] | has 48 seeds
      """)
  void rulesThatMakeNoSenseAreRefused(String tags, String cause) throws IOException {
    OgnGame game = new OgnReader(new StringReader(tags + " *")).next().orElseThrow();

    assertThatThrownBy(game::start).hasMessageContaining(cause);
  }
}
