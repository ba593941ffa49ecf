package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.tournament.results.GameQueries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What happens to the folders of release 1.0.0 when they are read, and when they are first written.
 */
class MigrationIT {
  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({"finished, folder", "killed, folder", "shards, part2"})
  void readingLeavesEveryByteAsItWas(String fixture, String folder) throws IOException {
    Path copy = ReleasedFiles.copy(fixture, dir);
    Map<String, String> before = hashes(copy.resolve(folder));

    Awale.run(copy, "show", folder, firstGame(copy, folder)).succeeded();
    Awale.run(copy, "amend", folder).succeeded();
    Awale.run(copy, "amend", folder, "--withdraw", "nobody").failedWith(2);
    assertThat(Awale.run(copy, "merge", "--out", "merged", folder).out()).contains("Points");
    Awale.run(copy, "report", folder).succeeded();

    assertThat(hashes(copy.resolve(folder))).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"finished", "killed", "killed without its index", "left in WAL mode"})
  void aReadOnlyDiskIsRead(String state) throws IOException, SQLException {
    assumeTrue(
        Programs.onPath("bwrap").isPresent(), "bubblewrap is needed to mount a folder read-only");
    Path copy = ReleasedFiles.copy(state.startsWith("killed") ? "killed" : "finished", dir);
    if (state.endsWith("index")) {
      Files.delete(copy.resolve("folder/tournament.db-shm"));
    } else if (state.endsWith("mode")) {
      execute(copy, "PRAGMA journal_mode = WAL");
    }
    String folder = copy.resolve("folder").toString();
    List<String> command =
        new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/", "--ro-bind", folder, folder));
    command.addAll(Awale.command("report", "folder"));

    Awale.Ended report = Awale.start(copy, command).end().succeeded();

    assertThat(report.out()).isEqualTo(Awale.read(copy.resolve("expected/folder/report.txt")));
    assertThat(report.err()).contains("is read-only");
  }

  @Test
  void aKillDuringTheMigrationLeavesTheOldDatabaseWhole() throws IOException, SQLException {
    Path copy = ReleasedFiles.copy("finished", dir);
    execute(
        copy,
        """
        WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n LIMIT 100000)
        INSERT INTO replaced_games SELECT i, id, round, south, north, fen, moves, south_score, north_score, winner,
          termination, started_ms, host, move_micros, move_scores, move_depths, '[]' FROM n, games WHERE seq = 1""");
    String[] amend = {"amend", "folder", "--award", firstGame(copy, "folder"), "draw"};
    Path log = copy.resolve("folder/tournament.db-wal");

    try (Awale.Running run = Awale.start(copy, Awale.command(amend))) {
      await()
          .atMost(Awale.PATIENCE)
          .pollInterval(Duration.ofMillis(1))
          .until(() -> log.toFile().length() > 1 << 20);
      assertThat(run.process().isAlive()).isTrue();
    }

    assertThat(
            execute(
                copy,
                "SELECT user_version || ' ' || (SELECT count(*) FROM replaced_games) FROM pragma_user_version"))
        .isEqualTo("1 100000");
    assertThat(Awale.run(copy, amend).succeeded().err()).contains("release 1.0.0 cannot read");
    assertThat(
            execute(
                copy,
                "SELECT user_version || ' ' || (SELECT count(*) FROM replaced_games) FROM pragma_user_version"))
        .isEqualTo("5 100000");
    assertThat(execute(copy, "PRAGMA integrity_check")).isEqualTo("ok");
  }

  @Test
  void aUsersOwnViewOutlivesTheMigrationAndAnOpenReaderFollowsIt()
      throws IOException, SQLException {
    Path copy = ReleasedFiles.copy("finished", dir);
    execute(copy, "CREATE VIEW names AS SELECT south FROM games");

    try (GameQueries queries = new GameQueries(copy.resolve("folder"))) {
      assertThat(queries.contest().name("Zoé")).isEqualTo("Zoé");
      Awale.run(copy, "amend", "folder", "--rename", "Classic two", "Two").succeeded();

      assertThat(queries.contest().name("Classic two")).isEqualTo("Two");
    }
    assertThat(execute(copy, "SELECT DISTINCT south FROM names WHERE south LIKE '%two'"))
        .isEqualTo("Two");
  }

  private static String firstGame(Path copy, String folder) {
    return ReleasedFiles.json(copy.resolve("expected").resolve(folder).resolve("results.json"))
        .getAsJsonArray("games")
        .get(0)
        .getAsJsonObject()
        .get("id")
        .getAsString();
  }

  private static Map<String, String> hashes(Path folder) throws IOException {
    Map<String, String> hashes = new TreeMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "tournament.db*")) {
      for (Path file : files) {
        hashes.put(file.getFileName().toString(), Hashes.ofFile(file));
      }
    }
    return hashes;
  }

  /** Returns the first value of the answer, if there is one. */
  private static String execute(Path copy, String sql) throws SQLException {
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + copy.resolve("folder/tournament.db"));
        Statement statement = database.createStatement()) {
      if (!statement.execute(sql)) {
        return "";
      }
      try (ResultSet rows = statement.getResultSet()) {
        return rows.next() ? rows.getString(1) : "";
      }
    }
  }
}
