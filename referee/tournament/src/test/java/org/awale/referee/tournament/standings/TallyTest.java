package org.awale.referee.tournament.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;

class TallyTest {
  private final Tally tally =
      new Tally(Contest.of(Manifests.of("round-robin", 9, "a", "b", "c", "d")));

  @Test
  void aTieGoesToTheWinnerAmongTheTied() {
    beats("b", "a");
    beats("a", "c");
    assertThat(ranks()).containsExactly("1 b", "2 a", "3 c", "3 d");
  }

  @Test
  void thenToWhoeverBeatTheBetterOpponents() {
    beats("a", "d");
    beats("b", "c");
    tally.add(Manifests.game(new GameKey(1, "c", "d"), Winner.SOUTH, ""));
    assertThat(ranks()).containsExactly("1 b", "2 a", "3 c", "4 d");
  }

  @Test
  void aPerfectScoreHasAFiniteRating() {
    beats("a", "b");
    assertThat(tally.standings().rows().get(0).rating().elo()).isFinite().isPositive();
  }

  @Test
  void aGameWithoutItsReturnGameIsRatedOnce() {
    tally.add(Manifests.game(new GameKey(1, "a", "b"), Winner.NORTH, ""));
    double elo = tally.standings().rows().get(0).rating().elo();
    assertThat(elo).isPositive();
    assertThat(tally.standings().rows().get(0).rating().elo()).isEqualTo(elo);
  }

  @Test
  void aRepeatedPairScoresPointsButAddsNoCertainty() {
    beats("a", "b");
    Standing once = tally.standings().rows().get(0);
    tally.add(Manifests.game(new GameKey(2, "a", "b"), Winner.SOUTH, ""));
    tally.add(Manifests.game(new GameKey(2, "b", "a"), Winner.NORTH, ""));
    Standing twice = tally.standings().rows().get(0);
    assertThat(twice.results().points()).isEqualTo(4);
    assertThat(twice.rating().elo()).isEqualTo(once.rating().elo());
    assertThat(tally.standings().totals().duplicates()).isEqualTo(2);
  }

  private void beats(String winner, String loser) {
    tally.add(Manifests.game(new GameKey(1, winner, loser), Winner.SOUTH, ""));
    tally.add(Manifests.game(new GameKey(1, loser, winner), Winner.NORTH, ""));
  }

  private List<String> ranks() {
    return tally.standings().rows().stream().map(row -> row.rank() + " " + row.name()).toList();
  }
}
