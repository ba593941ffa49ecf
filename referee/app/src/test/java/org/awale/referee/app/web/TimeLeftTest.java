package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.results.LiveStandings;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.TournamentWriter;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimeLeftTest {
  private Duration now = Duration.ZERO;

  @Test
  void theTimeLeftDoesNotCountTheBuilds(@TempDir Path folder) {
    LiveGames live = new LiveGames(() -> now.toNanos());
    GameKey key = new GameKey(1, "a", "b");
    Game start = new Game(Rules.DEFAULT);
    try (FolderLock lock = FolderLock.take(folder);
        TournamentWriter store =
            TournamentWriter.open(
                lock,
                Contest.of(Manifests.of("round-robin", 2, "a", "b")),
                Set.of(),
                false,
                notice -> {})) {
      try (LiveStandings standings =
          new LiveStandings(folder, () -> RunState.PLAYING, live::timeInPlay)) {
        now = Duration.ofMinutes(10);
        live.gameStarted(key, start, new Clocks(null, null));
        now = now.plusSeconds(10);
        live.gameStarted(key.swapped(), start, new Clocks(null, null));
        store.save(Manifests.game(key, Winner.DRAW, ""));
        store.flush();
        standings.catchUp();
        assertThat(standings.json()).contains("\"secondsLeft\":30,");
      }
    }
  }
}
