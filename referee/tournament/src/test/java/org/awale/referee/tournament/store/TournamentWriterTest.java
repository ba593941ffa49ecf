package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentWriterTest {
  private static final GameKey GAME = new GameKey(1, "a", "b");

  private final List<String> notices = new ArrayList<>();
  @TempDir private Path folder;

  @Test
  void theDatabaseAloneHasEveryGameOfAWatchedRun(@TempDir Path copy) throws IOException {
    try (FolderLock lock = FolderLock.take(folder)) {
      TournamentWriter writer = open(lock);
      try (TournamentReader watcher = TournamentReader.open(folder)) {
        assertThat(watcher.games(GAME.id())).isEmpty();
        writer.save(Manifests.game(GAME, Winner.DRAW, ""));
        writer.close();
        Files.copy(folder.resolve(Database.FILE_NAME), copy.resolve(Database.FILE_NAME));
        assertThat(watcher.games(GAME.id())).hasSize(1);
      }
    }
    try (TournamentReader reader = TournamentReader.open(copy)) {
      assertThat(reader.games(GAME.id())).hasSize(1);
    }
    assertThat(notices).isEmpty();
  }

  @Test
  @Tag("full")
  void saysSoIfAReaderKeepsGamesInTheLog() {
    try (FolderLock lock = FolderLock.take(folder)) {
      TournamentWriter writer = open(lock);
      try (TournamentReader watcher = TournamentReader.open(folder)) {
        watcher.atOneInstant(
            () -> {
              Contest before = watcher.contest();
              writer.save(Manifests.game(GAME, Winner.DRAW, ""));
              writer.close();
              return before;
            });
      }
    }
    assertThat(notices).singleElement().asString().contains("only in tournament.db-wal");
  }

  private TournamentWriter open(FolderLock lock) {
    Contest contest = Contest.of(Manifests.of("round-robin", 1, "a", "b"));
    return TournamentWriter.open(lock, contest, Set.of(), false, notices::add);
  }
}
