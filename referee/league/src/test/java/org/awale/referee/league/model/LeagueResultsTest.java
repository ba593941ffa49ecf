package org.awale.referee.league.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;

class LeagueResultsTest {
  private static final GameRecord WIN = Manifests.game(new GameKey(1, "a", "b"), Winner.SOUTH, "");

  @Test
  void aGameChangesItsTwoPlayersAndLeavesTheEarlierResultsAsTheyWere() {
    LeagueResults before = eachHasBeatenTheRung(5_000);

    LeagueResults after = before.plus(WIN, 4_096, 256);

    assertThat(IntStream.range(1, 5_000).filter(player -> after.totals(player).games() != 1))
        .containsExactly(256, 4_096);
    assertThat(after.between(256, 4_096).rated()).isEqualTo(new Results(0, 0, 1));
    assertThat(after.meetings()).hasSize(5_000);
    assertThat(before.between(256, 4_096).games()).isZero();
    assertThat(before.meetingsOf(0)).hasSize(4_999).allMatch(each -> each.rated().losses() == 1);
  }

  /** What is copied for a game is allocated, and bytes can be counted where time cannot. */
  @Test
  void aGameCostsLittleMoreAmongAHundredTimesTheVersions() {
    long amongFew = bytesForAGame(20);

    assertThat(bytesForAGame(2_000)).isPositive().isLessThan(2 * amongFew);
  }

  private static long bytesForAGame(int players) {
    LeagueResults results = eachHasBeatenTheRung(players);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    LeagueResults after = results.plus(WIN, players - 1, 0);
    long bytes = threads.getCurrentThreadAllocatedBytes() - before;
    assertThat(after.games()).isEqualTo(players);
    return bytes;
  }

  private static LeagueResults eachHasBeatenTheRung(int players) {
    LeagueResults results = LeagueResults.of(Map.of(), List.of());
    for (int player = 1; player < players; player++) {
      results = results.plus(WIN, player, 0);
    }
    return results;
  }
}
