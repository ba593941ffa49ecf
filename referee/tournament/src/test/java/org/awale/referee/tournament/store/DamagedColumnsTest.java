package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedColumnsTest {
  private static final Path RESOURCES = Path.of("../fixtures");

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE played_games SET evidence = '[{'",
        "UPDATE played_games SET evidence = ''",
        "UPDATE played_games SET evidence = '[null]'",
        "UPDATE played_games SET evidence = '[{\"termination\":\"no-start\"}]'",
        "UPDATE played_games SET move_micros = ''",
        "UPDATE played_games SET move_micros = '[]'",
        "UPDATE played_games SET move_scores = '[1,2'",
        "UPDATE played_games SET move_scores = '[]'",
        "UPDATE played_games SET move_depths = replace(move_depths, ',', ',x')",
        "UPDATE played_games SET move_depths = replace(move_depths, ']', ',]')",
        "UPDATE played_games SET winner = 'x'",
        "UPDATE versions SET fingerprint = '{'",
        "UPDATE versions SET fingerprint = 'null'",
        "UPDATE versions SET fingerprint = '{\"command\":null}'",
        "INSERT INTO rulings VALUES ('x', 0, 'withdraw', '{', '')",
        "INSERT INTO rulings VALUES ('x', 0, 'withdraw', '{\"entry\":null}', '')",
        "INSERT INTO rulings VALUES ('x', 0, 'pair-again', '{\"stXge\":2}', '')",
        "INSERT INTO rulings VALUES ('x', 0, 'x', '{}', '')",
        "DELETE FROM settings WHERE key = 'seed'"
      })
  void saysThatTheDatabaseIsDamaged(String damage) throws IOException {
    assertDamaged("schema-2", damage);
  }

  @Test
  void saysSoOfTheFirstReleaseToo() throws IOException {
    assertDamaged("release-1.0.0/finished/folder", "UPDATE entries SET fingerprint = '{'");
  }

  @Test
  void takesNoKeptDatabaseForDamaged() throws IOException {
    try (Stream<Path> files = Files.walk(RESOURCES)) {
      List<Path> databases = files.filter(file -> file.endsWith(Database.FILE_NAME)).toList();
      assertThat(databases).isNotEmpty();
      for (Path database : databases) {
        Path copy = Files.createTempDirectory(folder, "copy");
        Files.copy(database, copy.resolve(Database.FILE_NAME));
        TournamentReader.find(copy).ifPresent(DamagedColumnsTest::readAll);
      }
    }
  }

  private void assertDamaged(String source, String damage) throws IOException {
    Files.copy(
        RESOURCES.resolve(source).resolve(Database.FILE_NAME), folder.resolve(Database.FILE_NAME));
    try (Database database = Database.toWrite(folder.resolve(Database.FILE_NAME))) {
      database.execute(damage);
      // With the right checksums, it is the values themselves that must be found wrong.
      if (Schema.FORMAT.versionOf(database) > 1) {
        database.execute("UPDATE played_games SET checksum = " + GameRows.CHECKSUM_WITHOUT_DETAILS);
        database
            .list("SELECT name FROM checksums", row -> row.getString(1))
            .forEach(table -> Checksums.update(database, table));
      }
    }
    assertThatThrownBy(() -> readAll(TournamentReader.open(folder)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("tournament.db is damaged");
  }

  private static void readAll(TournamentReader reader) {
    try (reader) {
      assertThat(reader.contest().manifest().entries()).isNotEmpty();
      reader.forEachResult(result -> {});
      reader.forEachGame(game -> {});
    }
  }
}
