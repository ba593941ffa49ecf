package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Contest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage that leaves every value well-formed. */
class DamagedBytesTest {
  private static final String NEWEST = "schema-6/out";
  private static final String SWISS = "schema-2";
  private static final String RELEASED = "release-1.0.0/finished/folder";
  private static final int PAGE = 4096;

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE played_games SET winner = iif(winner = 'south', 'north', 'south') WHERE seq = 3",
        "UPDATE played_games SET moves = moves || 'A' WHERE seq = 3",
        "UPDATE played_games SET south = 'greedx' WHERE seq = 3",
        "UPDATE played_games SET host = 'x' WHERE seq = 3",
        "UPDATE played_games SET seq = 999 WHERE seq = 3",
        "DELETE FROM played_games WHERE seq = 3",
        "UPDATE entries SET entered_as = 'greedx' WHERE id = 'greedy'",
        "UPDATE settings SET value = '41' WHERE key = 'maxPlies'",
        "UPDATE rounds SET moves = 'A'",
        "UPDATE versions SET time_control = 'depth=3'",
        "UPDATE pairings SET last_round = last_round + 1",
        "DELETE FROM rulings WHERE kind = 'award'",
        "DELETE FROM game_status",
        "DELETE FROM checksums",
        "ALTER TABLE played_games RENAME replay TO replax",
        "PRAGMA user_version = 1"
      })
  void aChangedOrLostRowIsNeitherReadNorWrittenOver(String damage) throws IOException {
    assertRefused(bytes(SWISS), damage);
    assertRefused(migrated(SWISS), damage);
  }

  /** A migration gives these rows new checksums. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE played_games SET evidence = replace(evidence, 'Z', 'Y')",
        "UPDATE settings SET value = replace(value, 'Ama', 'Amx') WHERE key = 'course'",
        "UPDATE reviews SET side = iif(side = 'south', 'north', 'south') WHERE seq = 1",
        "DELETE FROM reviews WHERE seq = 1",
        "UPDATE source_summaries SET untouched = 1",
        "DELETE FROM played_games WHERE seq = 16"
      })
  void aMigrationMakesNoDataOfDamage(String damage) throws IOException {
    assertRefused(bytes("schema-5/out"), damage);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE attachments SET json = replace(json, 'Ama', 'Amx')",
        "DELETE FROM attachments WHERE kind = 'course'",
        "DROP TABLE attachments",
        "PRAGMA user_version = 2",
        "PRAGMA user_version = 5"
      })
  void aChangedAttachmentOrVersionIsDamage(String damage) throws IOException {
    assertRefused(bytes(NEWEST), damage);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE games SET winner = iif(winner = 'south', 'north', 'south') WHERE seq = 3",
        "UPDATE games SET moves = 'FF' || substr(moves, 3) WHERE seq = 3",
        "UPDATE games SET south_score = south_score + 1 WHERE seq = 3",
        "UPDATE games SET termination = 'time' WHERE evidence = '[]'",
        "UPDATE games SET south = 'Greedx' WHERE seq = 3",
        "UPDATE games SET round = 7 WHERE seq = 3",
        "UPDATE games SET move_scores = '[]'",
        "UPDATE entries SET name = 'Greedx' WHERE name = 'Greedy'"
      })
  void aChangedGameOfTheFirstReleaseIsNeitherReadNorMigrated(String damage) throws IOException {
    assertRefused(bytes(RELEASED), damage);
  }

  @ParameterizedTest
  @ValueSource(strings = {NEWEST, SWISS, RELEASED})
  void everyZeroedPageAndEveryCutIsRefused(String source) throws IOException {
    byte[] whole = bytes(source);
    for (int at = 0; at < whole.length; at += PAGE) {
      byte[] zeroed = whole.clone();
      Arrays.fill(zeroed, at, at + PAGE, (byte) 0);
      for (byte[] damaged : List.of(zeroed, Arrays.copyOf(whole, at + PAGE / 2))) {
        Files.write(file(), damaged);
        assertThatThrownBy(this::readAll, "at %s", at)
            .isInstanceOf(InputException.class)
            .hasMessageContaining("tournament.db is damaged");
      }
    }
  }

  @Test
  @Tag("full")
  void noChangedByteChangesWhatIsRead() throws IOException {
    assertChangedBytesAreRefusedOrUnused(NEWEST);
  }

  @Test
  @Tag("full")
  void noChangedByteChangesWhatAMigrationReads() throws IOException {
    assertChangedBytesAreRefusedOrUnused(SWISS);
  }

  private void assertChangedBytesAreRefusedOrUnused(String source) throws IOException {
    byte[] whole = bytes(source);
    Files.write(file(), whole);
    List<Object> expected = readAll();
    int refusals = 0;
    for (int at = 100; at < whole.length; at += Integer.getInteger("awale.stride", 101)) {
      byte[] changed = whole.clone();
      changed[at] ^= 1;
      Files.write(file(), changed);
      try {
        assertThat(readAll()).as("at %s", at).isEqualTo(expected);
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("tournament.db is damaged");
        refusals++;
      }
    }
    assertThat(refusals).isPositive();
  }

  private void assertRefused(byte[] whole, String damage) throws IOException {
    Files.write(file(), whole);
    Contest contest = readContest();
    try (Database database = Database.toWrite(file())) {
      database.execute(damage);
    }
    byte[] before = Files.readAllBytes(file());

    assertThatThrownBy(this::readAll)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("tournament.db is damaged");
    try (FolderLock lock = FolderLock.take(folder)) {
      assertThatThrownBy(() -> TournamentWriter.open(lock, contest, Set.of(), false, notice -> {}))
          .hasMessageContaining("tournament.db is damaged");
    }
    assertThat(file()).hasBinaryContent(before);
  }

  private byte[] migrated(String source) throws IOException {
    Files.write(file(), bytes(source));
    try (Database database = Database.toWrite(file())) {
      Schema.FORMAT.bringUpToDate(database);
    }
    return Files.readAllBytes(file());
  }

  private Contest readContest() {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      return reader.contest();
    }
  }

  private List<Object> readAll() {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      Contest contest = reader.contest();
      List<Object> all =
          new ArrayList<>(List.of(contest.manifest(), contest.pairings(), contest.rulings()));
      reader.forEachGame(all::add);
      all.addAll(reader.latest(GameFilter.ALL, 0, 1000));
      return all;
    }
  }

  private Path file() {
    return folder.resolve(Database.FILE_NAME);
  }

  private static byte[] bytes(String source) throws IOException {
    return Files.readAllBytes(Path.of("../fixtures", source, Database.FILE_NAME));
  }
}
