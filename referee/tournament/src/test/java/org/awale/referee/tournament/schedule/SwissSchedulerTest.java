package org.awale.referee.tournament.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.standings.Merit;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.testing.Manifests;
import org.awale.referee.tournament.testing.Simulation;
import org.junit.jupiter.api.Test;

class SwissSchedulerTest {
  @Test
  void thirteenEntriesOverFiveRoundsPlaySixtyGames() {
    Simulation swiss = new Simulation(Manifests.of("swiss", 5, 13), Simulation.chance(1)).play();

    assertThat(swiss.games()).hasSize(60);
    assertThat(swiss.contest().pairings().stream().filter(Pairing::isBye).map(Pairing::first))
        .hasSize(5)
        .doesNotHaveDuplicates();
  }

  @Test
  void theUpperHalfMeetsTheLowerAndThenWinnersMeetWinners() {
    Simulation swiss =
        new Simulation(Manifests.of("swiss", 2, 9), Simulation::favouriteWins).play();

    assertThat(boards(swiss, 1)).containsExactly("e1 e5", "e2 e6", "e3 e7", "e4 e8", "e9");
    assertThat(boards(swiss, 2)).containsExactly("e1 e3", "e2 e4", "e9 e5", "e6 e7", "e8");
  }

  @Property(seed = "1", tries = 100)
  void ranksByPointsThenBuchholzThenSonnebornBerger(@ForAll long seed) {
    Simulation swiss = new Simulation(Manifests.of("swiss", 4, 11), Simulation.chance(seed)).play();
    Standings standings = swiss.standings();

    for (Standing row : standings.rows()) {
      assertThat(row.merit().points()).isEqualTo(row.results().points() + 2 * row.merit().byes());
      assertThat(row.merit().buchholz())
          .isEqualTo(
              standings.rows().stream()
                  .mapToDouble(
                      other -> standings.between(row, other).games() / 2.0 * other.merit().points())
                  .sum());
    }
    assertThat(standings.rows().stream().map(Standing::merit))
        .isSortedAccordingTo(
            Comparator.comparingDouble(Merit::points)
                .thenComparingDouble(Merit::buchholz)
                .thenComparingDouble(Merit::sonnebornBerger)
                .reversed());
  }

  @Property(seed = "1", tries = 200)
  void hasNoRematchWhileAnotherPairingExistsAndSpreadsTheByes(
      @ForAll @IntRange(min = 2, max = 9) int entries, @ForAll long seed) {
    Manifest manifest = Manifests.of("swiss", entries + 1, entries);
    Simulation swiss = new Simulation(manifest, Simulation.chance(seed)).play();
    Set<Set<String>> met = new HashSet<>();

    for (int round = 1; round <= manifest.rounds(); round++) {
      List<Set<String>> boards =
          boards(swiss, round).stream().map(board -> Set.of(board.split(" ", -1))).toList();
      assertThat(boards.stream().flatMap(Set::stream))
          .containsExactlyInAnyOrderElementsOf(manifest.ids());
      if (round <= entries) {
        assertThat(boards)
            .as("a second bye")
            .noneMatch(board -> board.size() == 1 && met.contains(board));
      }
      if (boards.stream().anyMatch(met::contains)) {
        assertThat(canAvoid(met, manifest.ids()))
            .as("a pairing without a rematch in round %d", round)
            .isFalse();
      }
      met.addAll(boards);
    }
  }

  @Test
  void aLargeFieldHasNoRematchEvenOverManyRounds() {
    Simulation swiss =
        new Simulation(Manifests.of("swiss", 30, 101), Simulation::favouriteWins).play();

    assertThat(swiss.contest().pairings().stream().map(pairing -> Set.copyOf(pairing.entries())))
        .hasSize(30 * 51)
        .doesNotHaveDuplicates();
  }

  @Test
  void theOpponentsOfAWithdrawnEntryGetAWalkover() {
    Simulation swiss =
        new Simulation(Manifests.of("swiss", 1, 4), Simulation::favouriteWins).play();

    swiss.rule(new Decision.Withdraw("e1"));

    assertThat(swiss.standings().rows())
        .extracting(row -> row.name() + " " + row.results().games() + " " + row.merit().points())
        .containsExactly("e2 2 2.0", "e3 0 2.0", "e4 2 0.0");
  }

  private static List<String> boards(Simulation swiss, int round) {
    return swiss.contest().pairings().stream()
        .filter(pairing -> pairing.stage() == round)
        .map(pairing -> String.join(" ", pairing.entries()))
        .toList();
  }

  /** Tries every pairing. A bye is a board of one, which an odd field has once. */
  private static boolean canAvoid(Set<Set<String>> met, List<String> left) {
    return left.isEmpty()
        || left.stream()
            .anyMatch(
                other -> {
                  Set<String> board = Set.copyOf(List.of(left.get(0), other));
                  return (board.size() == 2 || left.size() % 2 == 1)
                      && !met.contains(board)
                      && canAvoid(met, left.stream().filter(id -> !board.contains(id)).toList());
                });
  }
}
