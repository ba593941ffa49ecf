package org.awale.referee.tournament.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awale.referee.tournament.testing.StoredFolders.hashes;
import static org.awale.referee.tournament.testing.StoredFolders.sql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.RunConfinement;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.results.LiveStandings;
import org.awale.referee.tournament.testing.StoredFolders;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens to a database of an earlier version when it is read, and when it is written. */
class OlderDatabasesTest {
  private static final String FINISHED = "release-1.0.0/finished/folder";
  private static final String KILLED = "release-1.0.0/killed/folder";
  private static final String TEMP_FOLDER = "java.io.tmpdir";

  private final String usualTemp = System.getProperty(TEMP_FOLDER);
  private final List<String> notices = new ArrayList<>();
  @TempDir private Path folder;
  @TempDir private Path temp;

  @BeforeEach
  void watchTheTemporaryFolder() {
    SqliteLibrary.load();
    System.setProperty(TEMP_FOLDER, temp.toString());
  }

  @AfterEach
  void noCopyIsLeft() {
    System.setProperty(TEMP_FOLDER, usualTemp);
    assertThat(temp).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FINISHED,
        KILLED,
        "schema-2",
        "schema-3",
        "schema-4/out",
        "schema-5/out",
        "schema-6/out"
      })
  void aReaderChangesNothingAndSeesWhatTheMigrationStores(String fixture) throws Exception {
    StoredFolders.copy(fixture, folder);
    Map<String, String> before = hashes(folder);

    List<Object> read = readAll();
    assertThat(hashes(folder)).isEqualTo(before);

    write(contest());
    assertThat(notices).singleElement().asString().contains("earlier releases cannot read");
    assertThat(sql(folder, "PRAGMA user_version")).isEqualTo("8");
    assertThat(readAll()).isEqualTo(read);
    assertThat(
            sql(
                folder,
                "SELECT count(*) FROM all_games, json_each(evidence) WHERE value -> 'causedBy' IS NULL"))
        .isEqualTo("0");
  }

  @Test
  void aMigratedDatabaseHasTheTablesOfANewOne(@TempDir Path fresh) throws Exception {
    String tables = "SELECT group_concat(sql, ';' ORDER BY name) FROM sqlite_master";
    StoredFolders.copy("schema-5/out", folder);
    Contest contest = contest();
    write(contest);
    try (FolderLock lock = FolderLock.take(fresh)) {
      TournamentWriter.open(lock, contest, Set.of(), false, notices::add).close();
    }

    assertThat(sql(folder, tables)).isEqualTo(sql(fresh, tables));
  }

  @ParameterizedTest
  @ValueSource(strings = {FINISHED, KILLED})
  void oneCopyServesAllReadsAndOnlyItsUserCanReachIt(String fixture) throws IOException {
    StoredFolders.copy(fixture, folder);

    try (TournamentReader reader = TournamentReader.open(folder)) {
      reader.contest();
      List<Path> copies = copies();
      assertThat(copies).hasSize(1);
      assertThat(Files.getPosixFilePermissions(copies.get(0)))
          .isEqualTo(PosixFilePermissions.fromString("rwx------"));

      reader.forEachGame(game -> {});
      assertThat(copies()).isEqualTo(copies);
      assertThat(copies.get(0)).as("what a kill would leave").isEmptyDirectory();
    }
  }

  @Test
  void aTemporaryFolderThatCannotBeWrittenIsNamed() throws IOException {
    StoredFolders.copy(FINISHED, folder);
    System.setProperty(TEMP_FOLDER, temp.resolve("missing").toString());

    assertThatThrownBy(this::contest)
        .isInstanceOf(RunFailure.class)
        .hasMessageContainingAll("temporary copy", temp.resolve("missing") + ":", TEMP_FOLDER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"DELETE", "WAL"})
  void aReaderFollowsARunOfAnEarlierReleaseAndThenTheMigration(String journal) throws Exception {
    StoredFolders.copy(FINISHED, folder);
    sql(folder, "PRAGMA journal_mode = " + journal);
    sql(folder, "CREATE TABLE unplayed AS SELECT * FROM games WHERE seq = 6");
    sql(folder, "DELETE FROM games WHERE seq = 6");

    try (LiveStandings live = LiveStandings.ofResults(folder)) {
      assertThat(live.json()).contains("\"played\":5");

      sql(folder, "INSERT INTO games SELECT * FROM unplayed");
      live.catchUp();
      assertThat(live.json()).contains("\"played\":6", "\"scheduled\":6");

      sql(folder, "INSERT INTO rounds SELECT 2, fen, moves FROM rounds");
      live.catchUp();
      assertThat(live.json()).contains("\"played\":6", "\"scheduled\":12");

      rename("Classic two", "Two");
      live.catchUp();
      assertThat(live.json()).contains("\"played\":6", "\"name\":\"Two\"");
      assertThat(copies()).isEmpty();
    }
  }

  @Test
  void aUsersOwnViewOutlivesTheMigrationAndAnOpenReaderFollowsIt() throws Exception {
    StoredFolders.copy(FINISHED, folder);
    sql(folder, "CREATE VIEW names AS SELECT south FROM games");
    sql(folder, "CREATE VIEW broken AS SELECT * FROM dropped_long_ago");

    try (GameQueries queries = new GameQueries(folder)) {
      assertThat(queries.contest().name("Zoé")).isEqualTo("Zoé");
      rename("Classic two", "Two");

      assertThat(queries.contest().name("Classic two")).isEqualTo("Two");
    }
    assertThat(sql(folder, "SELECT DISTINCT south FROM names WHERE south LIKE '%two'"))
        .isEqualTo("Two");
  }

  @Test
  void aUsersViewWithTheNameOfANewTableStopsOnlyTheWriter() throws Exception {
    StoredFolders.copy("schema-5/out", folder);
    sql(folder, "CREATE VIEW attachments AS SELECT 1");
    Map<String, String> before = hashes(folder);
    Contest contest = contest();

    assertThatThrownBy(() -> write(contest))
        .hasMessageContaining("view attachments already exists");
    assertThat(hashes(folder)).isEqualTo(before);
  }

  @Test
  void gamesFromBeforeConfinementWasNotedHaveAnUnknownOne() throws IOException {
    StoredFolders.copy("schema-4/out", folder);

    try (TournamentReader reader = TournamentReader.open(folder)) {
      assertThat(reader.runNotes().confinement()).containsExactly(RunConfinement.UNKNOWN);
    }
  }

  private void rename(String entry, String name) {
    Contest stored = contest();
    Decision renaming = new Decision.Rename(entry, entry, name);
    write(stored.withRulings(List.of(Ruling.after(stored, Instant.EPOCH, renaming, ""))));
  }

  private void write(Contest contest) {
    try (FolderLock lock = FolderLock.take(folder)) {
      TournamentWriter.open(lock, contest, Set.of(), false, notices::add).close();
    }
  }

  private Contest contest() {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      return reader.contest();
    }
  }

  private List<Object> readAll() {
    try (TournamentReader reader = TournamentReader.open(folder)) {
      Contest contest = reader.contest();
      List<Object> all = new ArrayList<>();
      reader.forEachGame(all::add);
      assertThat(all).isNotEmpty();
      all.addAll(List.of(contest.manifest(), contest.pairings(), contest.rulings()));
      all.addAll(List.of(reader.runNotes().confinement(), reader.runNotes().builds(contest)));
      return all;
    }
  }

  private List<Path> copies() throws IOException {
    try (Stream<Path> files = Files.list(temp)) {
      return files.toList();
    }
  }
}
