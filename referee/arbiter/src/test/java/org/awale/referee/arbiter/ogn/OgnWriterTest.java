package org.awale.referee.arbiter.ogn;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.RandomRules;
import org.awale.referee.arbiter.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OgnWriterTest {
  @Test
  void writesTheRosterFirstAndDerivesTheRest() throws IOException {
    Rules rules = Rules.parse("awale,playOut=true,maxPlies=200");
    Game game = new Game(rules, Fen.parse("1-0-0-0-2-1-0-0-0-0-0-0-22-22-S")).play("EaF");

    String text =
        write(
            Map.of("Winner", "south", "North", "a\"b\\", "Result", "0-0"),
            game,
            ply -> ply == 1 ? "forced}" : "");

    assertThat(text)
        .isEqualTo(
            """
            [Variant "Oware Awale"]
            [Event "?"]
            [Site "?"]
            [Date "?"]
            [Round "?"]
            [South "?"]
            [North "a\\"b\\\\"]
            [Result "25-23"]
            [FEN "1-0-0-0-2-1-0-0-0-0-0-0-22-22-S"]
            [PlayOut "true"]
            [MaxPlies "200"]
            [Winner "south"]

            1. E a { forced) } 2. F+2 25-23

            """);
  }

  @Test
  void aGameThatTheRulesHaveNotEndedHasNoResult() throws IOException {
    Game game = new Game(Rules.DEFAULT).play("Ff");

    assertThat(write(Map.of(), game, ply -> "")).endsWith("[Result \"*\"]\n\n1. F f *\n\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      abapa,maxPlies=200  | [Variant "Oware Abapa"] [MaxPlies "200"]
      awari               | [Variant "Oware Abapa"] [Rules "awari"]
      codingame           | [Variant "Oware Abapa"] [MaxPlies "200"] [Rules "codingame"]
      awale,seedsPerPit=3 | [Variant "Oware Awale"] [FEN "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S"] [Rules "awale,seedsPerPit=3"]
      """)
  void theTagRulesFollowsWhereTheOthersDoNotSayAll(String words, String tags) throws IOException {
    String text = write(Map.of(), new Game(Rules.parse(words)), ply -> "");

    assertThat(text.lines().filter(line -> line.matches("\\[.*\"[^?*]+\"]")).collect(joining(" ")))
        .isEqualTo(tags);
  }

  @Property(seed = "1", tries = 300)
  void anyGameComesBackAsItWasWritten(
      @ForAll long seed,
      @ForAll RuleSet ruleSet,
      @ForAll boolean hasHouseRules,
      @ForAll String name,
      @ForAll String comment)
      throws IOException {
    Random random = new Random(seed);
    Rules rules = hasHouseRules ? RandomRules.draw(random) : ruleSet.rules();
    Position start = playOn(new Game(rules), random.nextInt(3), random).position();
    Game game = playOn(new Game(rules, start), random.nextInt(400), random);

    String text = write(Map.of("South", name), game, ply -> ply % 7 == 0 ? comment : "");
    OgnReader reader = new OgnReader(new StringReader(text + text));
    OgnGame read = reader.next().orElseThrow();

    assertThat(read.tags()).containsEntry("South", Text.printable(name));
    assertThat(read.moves()).isEqualTo(game.moves());
    assertThat(read.replay().rules()).isEqualTo(rules);
    assertThat(read.replay().position()).isEqualTo(game.position());
    assertThat(Verification.of(read).passed()).isTrue();
    assertThat(reader.next().orElseThrow().moves()).isEqualTo(game.moves());
    assertThat(reader.next()).isEmpty();
    assertThat(text.lines().filter(line -> !line.matches("\\[(South|Rules) .*")))
        .allMatch(line -> line.length() < 80);
  }

  private static Game playOn(Game from, int plies, Random random) {
    Game game = from;
    while (!game.isOver() && game.plies() < plies) {
      String legal = game.legalMoves();
      game = game.play(legal.charAt(random.nextInt(legal.length())));
    }
    return game;
  }

  private static String write(Map<String, String> tags, Game game, IntFunction<String> comments)
      throws IOException {
    StringBuilder text = new StringBuilder();
    OgnWriter.write(text, tags, game, comments);
    return text.toString();
  }
}
