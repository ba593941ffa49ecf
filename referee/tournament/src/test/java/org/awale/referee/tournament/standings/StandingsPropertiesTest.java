package org.awale.referee.tournament.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.json.TournamentJson;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.testing.Manifests;
import org.awale.referee.tournament.testing.RandomRulings;
import org.awale.referee.tournament.testing.Simulation;

class StandingsPropertiesTest {
  @Provide
  Arbitrary<String> formats() {
    return Arbitraries.of("round-robin", "gauntlet", "swiss", "knockout");
  }

  @Property(seed = "1", tries = 200)
  void anyOrderOfGamesAndRulingsGivesTheSameStandings(
      @ForAll("formats") String format,
      @ForAll @IntRange(min = 3, max = 8) int entries,
      @ForAll long seed) {
    Random random = new Random(seed);
    Simulation simulation =
        new Simulation(Manifests.of(format, 4, entries), Simulation.chance(seed));
    Set<Pairing> everyPairing = new LinkedHashSet<>();
    for (int step = 0; step < 6; step++) {
      everyPairing.addAll(simulation.play(1 + random.nextInt(40), random).contest().pairings());
      simulation.rule(RandomRulings.next(simulation, random));
    }

    Tally tally =
        new Tally(
            new Contest(
                simulation.contest().manifest(),
                shuffled(everyPairing, random),
                shuffled(simulation.contest().rulings(), random)));
    shuffled(simulation.games(), random).forEach(tally::add);

    assertThat(tally.standings().rows()).isEqualTo(simulation.standings().rows());
    assertThat(json(tally.standings())).isEqualTo(json(simulation.standings()));
  }

  @Property(seed = "1", tries = 200)
  void anUndoneRulingLeavesTheStandingsAsTheyWere(
      @ForAll("formats") String format, @ForAll long seed) {
    Random random = new Random(seed);
    Simulation simulation =
        new Simulation(Manifests.of(format, 3, 6), Simulation.chance(seed)).play();
    Standings before = simulation.standings();

    Ruling ruling = simulation.rule(RandomRulings.next(simulation, random));
    simulation.play().rule(new Decision.Undo(ruling.id()));

    assertThat(simulation.standings().ties()).isEqualTo(before.ties());
    assertThat(ranks(simulation.standings())).isEqualTo(ranks(before));
    // Extra pairs that a ruling made a tie need decide nothing afterwards, but they stay rated
    // games.
    if (!format.equals("knockout") || simulation.standings().games() == before.games()) {
      assertThat(simulation.standings().rows()).isEqualTo(before.rows());
    }
  }

  @Property(seed = "1", tries = 50)
  void aWithdrawalGivesTheStandingsOfAFieldWithoutThatEntry(@ForAll long seed) {
    Simulation five =
        new Simulation(
                Manifests.of("round-robin", 3, "a", "b", "x", "c", "d"), Simulation.chance(seed))
            .play();
    Simulation four =
        new Simulation(Manifests.of("round-robin", 3, "a", "b", "c", "d"), Simulation.chance(seed))
            .play();

    five.rule(new Decision.Withdraw("x"));

    assertThat(five.standings().rows()).isEqualTo(four.standings().rows());
    assertThat(five.standings().scheduled()).isEqualTo(36);
  }

  private static List<String> ranks(Standings standings) {
    return standings.rows().stream().map(row -> row.rank() + " " + row.name()).toList();
  }

  private static String json(Standings standings) {
    return Json.text(TournamentJson.of(standings, List.of(), RunState.UNFINISHED, null));
  }

  private static <T> List<T> shuffled(Collection<T> items, Random random) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }
}
