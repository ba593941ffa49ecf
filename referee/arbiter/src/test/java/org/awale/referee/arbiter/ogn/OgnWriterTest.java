package org.awale.referee.arbiter.ogn;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;
import org.junit.jupiter.api.Test;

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

  @Property(seed = "1", tries = 300)
  void anyGameComesBackAsItWasWritten(
      @ForAll long seed,
      @ForAll RuleSet ruleSet,
      @ForAll boolean playOut,
      @ForAll @IntRange(min = 1, max = 400) int maxPlies,
      @ForAll String name,
      @ForAll String comment)
      throws IOException {
    Random random = new Random(seed);
    Rules rules =
        ruleSet.rules().with(HouseRule.PLAY_OUT, playOut).with(HouseRule.MAX_PLIES, maxPlies);
    Position start =
        playOn(new Game(rules, Position.STARTPOS), random.nextInt(3), random).position();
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
    assertThat(text.lines().filter(line -> !line.startsWith("[South")))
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
