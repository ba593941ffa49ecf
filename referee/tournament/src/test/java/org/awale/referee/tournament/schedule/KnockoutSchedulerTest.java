package org.awale.referee.tournament.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.testing.Manifests;
import org.awale.referee.tournament.testing.Simulation;
import org.junit.jupiter.api.Test;

class KnockoutSchedulerTest {
  @Test
  void elevenEntriesPlayTenTiesAndTheTopSeedsGetTheByes() {
    Simulation knockout = knockout(11, 2, Simulation::favouriteWins);

    assertThat(knockout.contest().pairings()).filteredOn(pairing -> !pairing.isBye()).hasSize(10);
    assertThat(knockout.games()).hasSize(40);
    assertThat(boards(knockout, 1))
        .containsExactly("e1", "e8 e9", "e4", "e5", "e2", "e7 e10", "e3", "e6 e11");
    assertThat(boards(knockout, 3)).containsExactly("e1 e4", "e2 e3");
    assertThat(knockout.standings().rows())
        .extracting(Standing::rank)
        .containsExactly(1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9);
  }

  @Property(seed = "1", tries = 100)
  void everyEntryButOneLosesOneTie(
      @ForAll @IntRange(min = 2, max = 40) int entries, @ForAll long seed) {
    Standings standings = knockout(entries, 1, Simulation.chance(seed)).standings();

    assertThat(
            standings.ties().stream()
                .flatMap(
                    tie -> tie.pairing().entries().stream().filter(id -> !id.equals(tie.winner()))))
        .hasSize(entries - 1)
        .doesNotHaveDuplicates()
        .doesNotContain(standings.rows().get(0).id());
  }

  @Test
  void aLevelTieEndsWithTheFirstExtraPairThatIsNot() {
    Simulation knockout =
        knockout(
            2,
            1,
            game ->
                game.key().round() == 3 && game.key().south().equals("e1")
                    ? Winner.DRAW
                    : Winner.SOUTH);

    assertThat(knockout.games()).hasSize(6);
    assertThat(knockout.standings().ties())
        .extracting(tie -> tie.winner() + " " + tie.verdict())
        .containsExactly("e2 EXTRA_PAIRS");
  }

  @Test
  void afterThreeExtraPairsTheHigherSeedGoesOnWhereverItStandsInTheBracket() {
    Simulation knockout =
        knockout(
            4,
            1,
            game ->
                game.key().round() == 1
                    ? (game.key().south().matches("e[42]") ? Winner.SOUTH : Winner.NORTH)
                    : Winner.DRAW);

    assertThat(boards(knockout, 2)).containsExactly("e4 e2");
    assertThat(knockout.games()).hasSize(4 + 8);
    assertThat(knockout.standings().ties())
        .last()
        .extracting(tie -> tie.winner() + " " + tie.verdict())
        .isEqualTo("e2 HIGHER_SEED");
  }

  @Test
  void aRulingThatTurnsAnEarlierTieLeavesLaterOnesUntilTheyArePairedAgain() {
    Simulation knockout = knockout(4, 1, Simulation::favouriteWins);
    knockout.rule(
        new Decision.Award(new GameRef(new GameKey(1, "e1", "e4"), Attempt.FIRST), Winner.NORTH));
    knockout.rule(
        new Decision.Award(new GameRef(new GameKey(1, "e4", "e1"), Attempt.FIRST), Winner.SOUTH));

    assertThat(boards(knockout.play(), 2)).containsExactly("e1 e2");
    assertThat(knockout.standings().ties())
        .extracting(Tie::overruled)
        .containsExactly(true, false, false);
    assertThat(knockout.standings().rows().get(0).name()).isEqualTo("e1");

    knockout.rule(new Decision.PairAgain(2));

    assertThat(boards(knockout.play(), 2)).containsExactly("e4 e2");
    assertThat(knockout.standings().rows())
        .extracting(Standing::name)
        .containsExactly("e2", "e4", "e1", "e3");
    assertThat(knockout.countedGames()).hasSize(6);
  }

  @Test
  void theOpponentOfAWithdrawnEntryGoesOnWithoutAGame() {
    Simulation knockout =
        new Simulation(Manifests.of("knockout", 1, 4), Simulation::favouriteWins)
            .play(1, new Random(1));

    knockout.rule(new Decision.Withdraw("e1"));

    assertThat(boards(knockout.play(), 2)).containsExactly("e4 e2");
    assertThat(knockout.countedGames()).hasSize(4);
  }

  private static Simulation knockout(
      int entries, int pairs, Function<ScheduledGame, Winner> results) {
    return new Simulation(Manifests.of("knockout", pairs, entries), results).play();
  }

  private static List<String> boards(Simulation knockout, int stage) {
    return knockout.contest().pairings().stream()
        .filter(pairing -> pairing.stage() == stage)
        .map(pairing -> String.join(" ", pairing.entries()))
        .toList();
  }
}
