package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Set;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.results.LiveStandings;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamageWhileServingTest {
  @TempDir private Path folder;

  @Test
  void thePagesHaveNoStandingsUntilTheDamageIsMended() {
    Contest contest = Contest.of(Manifests.of("round-robin", 2, "a", "b"));
    try (FolderLock lock = FolderLock.take(folder);
        TournamentWriter writer = TournamentWriter.open(lock, contest, Set.of(), false, n -> {});
        LiveStandings watched = LiveStandings.ofResults(folder);
        Database database = Database.toWrite(folder.resolve(Database.FILE_NAME))) {
      writer.save(Manifests.game(new GameKey(1, "a", "b"), Winner.SOUTH, ""));
      writer.save(Manifests.game(new GameKey(2, "a", "b"), Winner.SOUTH, "A"));
      writer.flush();
      database.execute("UPDATE played_games SET winner = 'north' WHERE seq = 2");

      assertThatThrownBy(watched::catchUp).hasMessageContaining("is damaged");
      assertThatThrownBy(watched::json).hasMessageContaining("is damaged");

      database.execute("UPDATE played_games SET winner = 'south' WHERE seq = 2");
      watched.catchUp();
      try (LiveStandings fresh = LiveStandings.ofResults(folder)) {
        assertThat(watched.json()).isEqualTo(fresh.json());
      }
    }
  }
}
