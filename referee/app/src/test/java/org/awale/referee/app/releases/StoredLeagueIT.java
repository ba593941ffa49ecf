package org.awale.referee.app.releases;

import static org.awale.referee.app.testing.RunningLeague.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A league in the first format plays on with real engines. */
class StoredLeagueIT {
  @TempDir Path dir;

  @Test
  void aStoredUploadIsBuiltAndPlaysAChallenge() throws IOException {
    RunningLeague stored = new RunningLeague(dir).rungs("random", "greedy").wholeGames();
    for (String name : List.of("league.db", "links.csv", "teacher-link.txt")) {
      Files.copy(
          Awale.ROOT.resolve("referee/fixtures/league-1").resolve(name),
          Files.createDirectories(stored.out()).resolve(name));
    }
    try (RunningLeague league = stored.serve()) {
      league
          .post(league.link("Ama Owusu"), "api/me/challenges", Map.of("opponent", "random"))
          .json();

      eventually()
          .until(() -> league.get("", "api/tournament").json().get("played").getAsInt() >= 116 + 4);
    }
  }
}
