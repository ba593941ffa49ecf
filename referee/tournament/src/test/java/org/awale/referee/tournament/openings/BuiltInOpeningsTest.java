package org.awale.referee.tournament.openings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.RandomRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInOpeningsTest {
  /** With no grand slam in it, an opening is the same under each rule for those. */
  @ParameterizedTest
  @CsvSource({"BALANCED, 4, 1000", "DECISIVE, 4, 50000", "BALANCED, 3, 1000"})
  void eachListedOpeningIsLegalUnderAllRulesAndLeadsToAPositionOfItsOwn(
      BuiltInOpenings set, int seedsPerPit, int size) {
    Rules endsSoonest = Rules.parse("fewSeeds=12,seedsPerPit=" + seedsPerPit);
    List<Game> games = played(read(set, endsSoonest).list(), endsSoonest);

    assertThat(games).noneMatch(Game::isOver).noneMatch(BuiltInOpeningsTest::hasGrandSlam);
    assertThat(games.stream().map(Game::position).distinct().count()).isEqualTo(size);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "DECISIVE | awari,seedsPerPit=3",
        "BALANCED | seedsPerPit=5,grandSlam=captures",
        "BALANCED | seedsPerPit=6,maxPlies=8"
      })
  void generatedOpeningsAreOpenAndDistinctAndTheSeedAloneChoosesThem(
      BuiltInOpenings set, String words) {
    Rules rules = Rules.parse(words);
    List<Opening> drawn = read(set, rules).draw(200, 7);

    List<Game> games = played(drawn, rules);
    assertThat(games).noneMatch(Game::isOver);
    assertThat(games).allMatch(game -> game.position().seedsOnBoard() == rules.seeds());
    assertThat(games).extracting(Game::position).doesNotHaveDuplicates();
    assertThat(read(set, rules).draw(50, 7)).isEqualTo(drawn.subList(0, 50));
    assertThat(read(set, rules).draw(50, 8)).doesNotContainAnyElementsOf(drawn.subList(0, 5));
  }

  /** A shard of a later release must draw what the others did. */
  @Test
  void aSecretGivesTheOpeningsThatItAlwaysHas() {
    assertThat(new SecretOpenings(42, 3, Rules.DEFAULT))
        .extracting(Opening::moves)
        .containsExactly("AcEfEeDeCaEaDcFa", "AeFcDdAfCaCbBbAa", "CcEeBcEdAeDaAcEe");
  }

  @Property(seed = "1", tries = 20)
  void secretOpeningsFitAnyRules(@ForAll long seed) {
    Rules rules = RandomRules.draw(new Random(seed));

    assertThat(played(new SecretOpenings(seed, 2, rules), rules)).noneMatch(Game::isOver);
  }

  private static Openings read(BuiltInOpenings set, Rules rules) {
    return set.read(rules, Openings.Selection.USUAL, false);
  }

  private static List<Game> played(List<Opening> openings, Rules rules) {
    return openings.stream().map(each -> new Game(rules, each.start()).play(each.moves())).toList();
  }

  private static boolean hasGrandSlam(Game game) {
    List<Position> positions = game.positions();
    return IntStream.range(0, game.plies())
        .anyMatch(ply -> positions.get(ply).isGrandSlam(game.moves().charAt(ply)));
  }
}
