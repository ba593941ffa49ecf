package org.awale.referee.tournament.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.TournamentWriter;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandingsCsvTest {
  @Test
  void noSeparatorUncoversAFormula(@TempDir Path folder) throws IOException {
    String name = "a;=3+3;";
    Ruling ruling = new Ruling("r", Instant.EPOCH, new Decision.Withdraw("c"), "late\t+1;\"@x");
    Contest contest =
        Contest.of(Manifests.of("round-robin", 1, name, "b;c", "c")).withRulings(List.of(ruling));
    GameKey key = new GameKey(1, name, "b;c");
    try (FolderLock lock = FolderLock.take(folder);
        TournamentWriter writer =
            TournamentWriter.open(lock, contest, Set.of(), false, notice -> {})) {
      writer.save(
          Manifests.game(key, Winner.DRAW, "")
              .filedAs(key, Attempt.FIRST, new IdNames("id; -1", "=2")));
    }
    new Exports().write(folder);
    assertThat(Files.readString(folder.resolve("standings.csv")))
        .contains(",\"a;'=3+3;\",", ",\"b;c\",", ",\"id;' -1\",", ",'=2,")
        .contains(",\"1 withdraw: late\t'+1;'\"\"@x\"")
        .doesNotContainPattern("[;\t\n][ \"]*[=+@-]");
  }
}
