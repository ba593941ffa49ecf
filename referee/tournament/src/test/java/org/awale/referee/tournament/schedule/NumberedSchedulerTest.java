package org.awale.referee.tournament.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberedSchedulerTest {
  @ParameterizedTest
  @CsvSource({"round-robin, 2, 6", "round-robin, 60, 10620", "gauntlet, 60, 354"})
  void eachPairingPlaysBothSidesInEachRound(String format, int entries, int games) {
    Manifest manifest = field(format, 3, entries);
    List<GameKey> keys = keys(manifest);
    GameNumbering numbering =
        new GameNumbering(
            manifest,
            (one, other) -> format.equals("round-robin") || one.candidate() != other.candidate());
    assertThat(Set.copyOf(keys))
        .hasSize(games)
        .isEqualTo(keys.stream().map(GameKey::swapped).collect(Collectors.toSet()));
    assertThat(keys.stream().map(numbering::number))
        .isEqualTo(IntStream.range(0, games).boxed().toList());
    assertThat(keys).noneMatch(key -> key.south().equals(key.north()));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 7, 100})
  void shardsShareOutThePairsEvenlyAndKeepThemWhenExtended(int parts) {
    Set<GameKey> all = new HashSet<>();
    for (int part = 1; part <= parts; part++) {
      Shard shard = new Shard(part, parts);
      List<GameKey> keys = keys(field("round-robin", 4, 20).withShard(shard));
      assertThat(keys.size()).isCloseTo(1_520 / parts, within(8));
      assertThat(keys).containsAll(keys.stream().map(GameKey::swapped).toList());
      assertThat(keys(field("round-robin", 5, 22).withShard(shard))).containsAll(keys);
      assertThat(keys).allMatch(all::add);
    }
    assertThat(all).hasSize(1_520);
  }

  @Test
  void idsAreSafeAndTellLikeNamesApart() {
    assertThat(new GameKey(3, "alpha", "beta").id()).isEqualTo("3-alpha-beta");
    assertThat(
            Stream.of(
                    new GameKey(1, "a-b", "c"),
                    new GameKey(1, "a", "b-c"),
                    new GameKey(1, "a b", "c"),
                    new GameKey(1, "../é", "c"))
                .map(GameKey::id))
        .doesNotHaveDuplicates()
        .allMatch(id -> id.matches("[A-Za-z0-9_-]+"));
  }

  @Test
  void tooManyGamesAreRefused() {
    assertThatThrownBy(() -> keys(field("round-robin", 101, 1_000)))
        .hasMessageContaining("the limit is 100,000,000");
  }

  @Test
  void aNewCandidateMeetsTheOpponentsAndMovesNoGameToAnotherShard() {
    Manifest one = Manifests.of("gauntlet", 2, "new", "x", "y");
    Manifest two =
        one.withEntries(
            Stream.concat(one.entries().stream(), Stream.of(Manifests.entry("newer", true)))
                .toList());

    assertThat(keys(two).stream().map(key -> Set.of(key.south(), key.north())).distinct())
        .containsExactlyInAnyOrder(
            Set.of("new", "x"), Set.of("new", "y"), Set.of("newer", "x"), Set.of("newer", "y"));
    assertThat(keys(two.withShard(new Shard(2, 3))))
        .containsAll(keys(one.withShard(new Shard(2, 3))));
  }

  @Test
  void aRoundIsOrderedSoThatAPoolStartsFewEngines() {
    Scheduler scheduler = Formats.scheduler(Contest.of(field("round-robin", 1, 100)), 32);
    Set<String> pool = new LinkedHashSet<>();
    int starts = 0;

    for (Next next = scheduler.next(); next instanceof Next.Play play; next = scheduler.next()) {
      for (String id :
          play.games().stream()
              .flatMap(game -> Stream.of(game.key().south(), game.key().north()))
              .toList()) {
        starts += pool.remove(id) ? 0 : 1;
        pool.add(id);
        if (pool.size() > 32) {
          pool.remove(pool.iterator().next());
        }
      }
    }

    assertThat(starts).as("starts for 4,950 pairs").isBetween(100, 300);
  }

  private static Manifest field(String format, int rounds, int entries) {
    return Manifests.of(format, rounds, entries);
  }

  private static List<GameKey> keys(Manifest manifest) {
    return ((NumberedScheduler) Formats.scheduler(Contest.of(manifest))).gamesLeft().toList();
  }
}
