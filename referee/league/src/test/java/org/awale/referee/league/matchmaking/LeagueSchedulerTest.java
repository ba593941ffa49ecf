package org.awale.referee.league.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.junit.jupiter.api.Test;

class LeagueSchedulerTest {
  private static final int MARGIN = 50;

  private final SimulatedLeague league = new SimulatedLeague(1, MARGIN, List.of(0, 300, 600, 900));

  @Test
  void aNewVersionPlaysFirstAndAgainstARung() {
    Stream.of("ama", "lena", "omar").forEach(name -> league.upload(name, 400));
    IntStream.range(0, 30).forEach(pair -> assertThat(league.playPair()).isPresent());

    league.upload("greta", 400);

    assertThat(league.playPair().orElseThrow())
        .satisfies(
            key -> assertThat(key.south()).isEqualTo("greta"),
            key -> assertThat(key.north()).startsWith("rung"));
  }

  @Test
  void itIdlesOnceEachIntervalIsNarrowAndNearlyAllHoldTheTruth() {
    List<LeagueVersion> versions =
        IntStream.range(0, 100)
            .mapToObj(student -> league.upload("s" + student, 9 * student))
            .toList();
    // The anchors' own error moves everybody alike, and is no part of a version's margin.
    IntStream.range(0, 4)
        .forEach(rung -> league.strengths.set(rung, league.elo(league.facts.version(rung))));

    league.playUntilIdle(200);

    assertThat(versions)
        .allSatisfy(
            version ->
                assertThat(league.ratings.margin(version.player())).isLessThanOrEqualTo(MARGIN));
    assertThat(versions)
        .filteredOn(
            version ->
                Math.abs(league.elo(version) - league.strengths.get(version.player()))
                    <= league.ratings.margin(version.player()))
        .hasSizeGreaterThanOrEqualTo(90);
  }

  @Test
  void oneWhoUploadsAllTheTimeGetsNoMoreThanAShare() {
    Stream.of("ama", "lena").forEach(name -> league.upload(name, 400));
    List<String> served = new ArrayList<>();

    for (int pair = 0; pair < 60; pair++) {
      league.upload("eager", 400);
      served.add(league.playPair().orElseThrow().south());
    }

    assertThat(Stream.of("ama", "lena", "eager").map(name -> Collections.frequency(served, name)))
        .containsOnly(20);
  }

  @Test
  void studentsDoNotMoveTheRungs() {
    List<Double> before = league.facts.playing().stream().map(league::elo).toList();

    league.upload("ama", 3_000);
    league.upload("lena", -500);
    league.playUntilIdle(200);

    assertThat(league.facts.playing().stream().filter(league.facts::isRung).map(league::elo))
        .zipSatisfy(before, (now, then) -> assertThat(now).isCloseTo(then, within(1e-6)));
  }

  @Test
  void aChallengeWakesItForFourGames() {
    LeagueVersion own = league.upload("ama", 400);
    league.playUntilIdle(200);

    league.facts =
        league.facts.with(
            new Challenge(
                own.player(),
                3,
                0,
                league.results.between(own.player(), 3).games() + Challenge.GAMES));

    assertThat(List.of(league.playPair().orElseThrow(), league.playPair().orElseThrow()))
        .extracting(GameKey::north)
        .containsExactly("rung900", "rung900");
    assertThat(league.playPair()).isEmpty();
  }

  @Test
  void aWithdrawnEntryGetsNoGame() {
    league.upload("ama", 400);
    league.facts =
        league.facts.with(
            List.of(league.facts.entry("ama").with(new LeagueEntry.Rulings(true, 0))), List.of());
    league.upload("lena", 400);

    league.playUntilIdle(200);

    assertThat(league.results.totals(league.facts.version("ama", 1).player()).games()).isZero();
    assertThat(league.results.totals(league.facts.version("lena", 1).player()).games())
        .isPositive();
  }
}
