package org.awale.referee.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.IdNames;
import org.awale.referee.match.Opening;
import org.awale.referee.match.Winner;
import org.awale.referee.play.ScheduledGame;
import org.awale.referee.rules.Side;
import org.awale.referee.testing.Manifests;
import org.awale.referee.tournament.GameResult;
import org.awale.referee.tournament.league.Challenge;
import org.awale.referee.tournament.league.LeagueEntry;
import org.awale.referee.tournament.league.LeagueFacts;
import org.awale.referee.tournament.league.LeagueVersion;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LeagueSchedulerTest {
  private static final int MARGIN = 50;

  private final SplittableRandom random = new SplittableRandom(1);
  private final LeagueFacts facts = new LeagueFacts();
  private final List<Double> strengths = new ArrayList<>();
  private final LeagueScheduler scheduler =
      new LeagueScheduler(facts, round -> Opening.NONE, MARGIN, 0);

  @BeforeEach
  void rateTheRungs() {
    Stream.of(0, 300, 600, 900).forEach(elo -> upload(LeagueEntry.of("rung" + elo, true), elo));
    playUntilIdle();
    scheduler.rungsToFix().forEach(rung -> facts.put(rung.anchoredAt(elo(rung))));
  }

  @Test
  void aNewVersionPlaysFirstAndAgainstARung() {
    Stream.of("ama", "lena", "omar").forEach(name -> upload(name, 400));
    IntStream.range(0, 30).forEach(pair -> playPair());

    upload("greta", 400);

    assertThat(playPair())
        .satisfies(
            key -> assertThat(key.south()).isEqualTo("greta"),
            key -> assertThat(key.north()).startsWith("rung"));
  }

  @Test
  void itIdlesOnceEachIntervalIsNarrowAndNearlyAllHoldTheTruth() {
    List<LeagueVersion> versions =
        IntStream.range(0, 100).mapToObj(student -> upload("s" + student, 9 * student)).toList();
    // The anchors' own error moves everybody alike, and is no part of a version's margin.
    IntStream.range(0, 4).forEach(rung -> strengths.set(rung, elo(facts.version(rung))));

    playUntilIdle();

    assertThat(versions)
        .allSatisfy(
            version ->
                assertThat(facts.ratings().fit().margin(version.player()))
                    .isLessThanOrEqualTo(MARGIN));
    assertThat(versions)
        .filteredOn(
            version ->
                Math.abs(elo(version) - strengths.get(version.player()))
                    <= facts.ratings().fit().margin(version.player()))
        .hasSizeGreaterThanOrEqualTo(90);
  }

  @Test
  void oneWhoUploadsAllTheTimeGetsNoMoreThanAShare() {
    Stream.of("ama", "lena").forEach(name -> upload(name, 400));
    List<String> served = new ArrayList<>();

    for (int pair = 0; pair < 60; pair++) {
      upload("eager", 400);
      served.add(playPair().south());
    }

    assertThat(Stream.of("ama", "lena", "eager").map(name -> Collections.frequency(served, name)))
        .containsOnly(20);
  }

  @Test
  void studentsDoNotMoveTheRungs() {
    List<Double> before = facts.playing().stream().map(this::elo).toList();

    upload("ama", 3_000);
    upload("lena", -500);
    playUntilIdle();

    assertThat(facts.playing().stream().filter(facts::isRung).map(this::elo))
        .zipSatisfy(before, (now, then) -> assertThat(now).isCloseTo(then, within(1e-6)));
  }

  @Test
  void aChallengeWakesItForFourGames() {
    LeagueVersion own = upload("ama", 400);
    playUntilIdle();

    facts.add(
        new Challenge(
            own.player(), 3, 0, facts.ratings().games(own.player(), 3) + Challenge.GAMES));

    assertThat(List.of(playPair(), playPair()))
        .extracting(GameKey::north)
        .containsExactly("rung900", "rung900");
    assertThat(scheduler.next()).isInstanceOf(Next.Wait.class);
  }

  @Test
  void aWithdrawnEntryGetsNoGame() {
    upload("ama", 400);
    facts.put(facts.entry("ama").withWithdrawn(true));
    upload("lena", 400);

    playUntilIdle();

    assertThat(facts.totals(facts.version("ama", 1).player()).games()).isZero();
    assertThat(facts.totals(facts.version("lena", 1).player()).games()).isPositive();
  }

  private double elo(LeagueVersion version) {
    return facts.ratings().fit().elo(version.player());
  }

  private LeagueVersion upload(String student, double elo) {
    return upload(LeagueEntry.of(student, false), elo);
  }

  private LeagueVersion upload(LeagueEntry entry, double elo) {
    LeagueVersion version =
        new LeagueVersion(
            facts.players(),
            entry.id(),
            facts.versionsOf(entry.id()).size() + 1,
            0,
            "",
            "",
            LeagueVersion.Status.PASSED,
            true,
            null);
    facts.put(entry.choosing(version.number()));
    facts.put(version);
    strengths.add(elo);
    return version;
  }

  private void playUntilIdle() {
    do {
      for (int pairs = 0; pairs < 200 && scheduler.next() instanceof Next.Play play; pairs++) {
        play.games().forEach(this::play);
      }
    } while (facts.ratings().refit());
  }

  private GameKey playPair() {
    List<ScheduledGame> pair = ((Next.Play) scheduler.next()).games();
    pair.forEach(this::play);
    return pair.get(0).key();
  }

  private void play(ScheduledGame game) {
    int south = facts.version(game.key().south(), game.attempt().southVersion()).player();
    int north = facts.version(game.key().north(), game.attempt().northVersion()).player();
    boolean southWins =
        random.nextDouble()
            < 1 / (1 + Math.pow(10, (strengths.get(north) - strengths.get(south)) / 400));
    GameRecord played =
        Manifests.game(game.key(), southWins ? Winner.SOUTH : Winner.NORTH, "")
            .filedAs(game.key(), game.attempt(), IdNames.UNKNOWN);
    facts.put(south, facts.totals(south).plus(played, Side.SOUTH));
    facts.put(north, facts.totals(north).plus(played, Side.NORTH));
    scheduler.record(GameResult.of(played));
  }
}
