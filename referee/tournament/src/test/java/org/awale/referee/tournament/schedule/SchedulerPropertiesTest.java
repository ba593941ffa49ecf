package org.awale.referee.tournament.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.testing.Manifests;
import org.awale.referee.tournament.testing.RandomRulings;
import org.awale.referee.tournament.testing.Simulation;

/** What holds for the scheduler of every format. */
class SchedulerPropertiesTest {
  @Provide
  Arbitrary<String> formats() {
    return Arbitraries.of(
        "round-robin", "gauntlet", "seeded-gauntlet", "ladder", "swiss", "knockout");
  }

  @Property(seed = "1", tries = 300)
  void replayedFromAnyPrefixOfItsFactsItGoesOnTheSameWay(
      @ForAll("formats") String format,
      @ForAll @IntRange(min = 2, max = 13) int entries,
      @ForAll @IntRange(min = 1, max = 5) int rounds,
      @ForAll long seed) {
    Manifest manifest = Manifests.of(format, rounds, entries);
    Simulation whole = new Simulation(manifest, Simulation.chance(seed)).play();
    Simulation killed = new Simulation(manifest, Simulation.chance(seed));
    Random random = new Random(seed);

    for (int kills = 0; kills < 8; kills++) {
      killed.play(random.nextInt(2 + whole.games().size() / 4), random);
    }
    killed.play();

    assertThat(killed.contest().pairings()).isEqualTo(whole.contest().pairings());
    assertThat(killed.games()).hasSameSizeAs(whole.games());
    assertThat(Set.copyOf(killed.games()))
        .hasSameSizeAs(whole.games())
        .isEqualTo(Set.copyOf(whole.games()));
    assertThat(whole.standings().scheduled()).isEqualTo(whole.games().size());
  }

  @Property(seed = "1", tries = 100)
  void anSprtHasOneVerdictWhereverItWasKilled(@ForAll long seed) {
    Manifest match = Manifests.of("round-robin", 60, 2);
    Manifest test =
        new Manifest(
            "test",
            match.conditions(),
            match.entries(),
            60,
            match.roundOpenings(),
            new Sprt(0, 300, 0.2, 0.2),
            Shard.WHOLE);
    Simulation killed = new Simulation(test, Simulation.chance(seed));
    Random random = new Random(seed);

    killed.play(random.nextInt(9), random).play(random.nextInt(9), random).play();

    assertThat(killed.standings().sprt())
        .isEqualTo(new Simulation(test, Simulation.chance(seed)).play().standings().sprt());
  }

  @Property(seed = "1", tries = 300)
  void afterAnyRulingsItPlaysJustWhatIsMissingAndKeepsItsPairings(
      @ForAll("formats") String format,
      @ForAll @IntRange(min = 3, max = 9) int entries,
      @ForAll long seed) {
    Random random = new Random(seed);
    Simulation simulation =
        new Simulation(Manifests.of(format, 3, entries), Simulation.chance(seed));

    for (int step = 0; step < 8; step++) {
      simulation.play(1 + random.nextInt(20), random);
      simulation.rule(RandomRulings.next(simulation, random));
      List<Pairing> before = simulation.contest().pairings();
      simulation.play(random.nextInt(3), random);
      assertThat(simulation.contest().pairings().subList(0, before.size())).isEqualTo(before);
    }

    assertThat(simulation.play().standings().isComplete()).isTrue();
    assertThat(simulation.games().stream().map(GameRef::of)).doesNotHaveDuplicates();
    assertThat(simulation.countedGames().stream().map(GameRecord::key)).doesNotHaveDuplicates();
  }
}
