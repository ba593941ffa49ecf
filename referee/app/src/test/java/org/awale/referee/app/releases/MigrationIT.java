package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.awale.referee.tournament.testing.StoredFolders.hashes;
import static org.awale.referee.tournament.testing.StoredFolders.sql;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What happens to the folders of release 1.0.0 when they are read, and when they are first written.
 */
@Tag("full")
class MigrationIT {
  private static final String VERSION_AND_GAMES =
      "SELECT user_version || ' ' || (SELECT count(*) FROM replaced_games) FROM pragma_user_version";

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({"finished, folder", "killed, folder", "shards, part2"})
  void readingLeavesEveryByteAsItWas(String fixture, String folder) throws IOException {
    Path copy = ReleasedFiles.copy(fixture, dir);
    Map<String, String> before = hashes(copy.resolve(folder));

    InProcess.run(copy, "show", folder, firstGame(copy, folder)).succeeded();
    InProcess.run(copy, "amend", folder).succeeded();
    InProcess.run(copy, "amend", folder, "--withdraw", "nobody").failedWith(2);
    assertThat(InProcess.run(copy, "merge", "--out", "merged", folder).out()).contains("Points");
    InProcess.run(copy, "report", folder).succeeded();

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
      sql(copy.resolve("folder"), "PRAGMA journal_mode = WAL");
    }
    String folder = copy.resolve("folder").toString();
    List<String> command =
        new ArrayList<>(List.of("bwrap", "--dev-bind", "/", "/", "--ro-bind", folder, folder));
    command.addAll(Awale.command("report", "folder"));

    Awale.Ended report = Awale.start(copy, command).end().succeeded();

    assertThat(report.out()).isEqualTo(Awale.read(copy.resolve("expected/folder/report.txt")));
    assertThat(report.err()).contains("is read-only");
  }

  @ParameterizedTest
  @CsvSource({"DELETE, tournament.db", "WAL, tournament.db-wal"})
  void aKillDuringTheMigrationLeavesTheOldDatabaseWhole(String journal, String growing)
      throws IOException, SQLException {
    Path copy = ReleasedFiles.copy("finished", dir);
    Path folder = copy.resolve("folder");
    // More than SQLite's cache holds, so that the migration reaches the disk before its commit.
    sql(
        folder,
        """
        WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n LIMIT 500)
        INSERT INTO replaced_games SELECT i, id, round, south, north, fen, moves, south_score, north_score, winner,
          termination, started_ms, hex(zeroblob(5000)), move_micros, move_scores, move_depths, '[]'
        FROM n, games WHERE seq = 1""");
    // The trigger keeps the migration from ending, so the kill cannot come too late.
    sql(
        folder,
        """
        CREATE TRIGGER endless AFTER INSERT ON settings BEGIN
          SELECT (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n); END""");
    sql(folder, "PRAGMA journal_mode = " + journal);
    String[] amend = {"amend", "folder", "--award", firstGame(copy, "folder"), "draw"};
    File written = folder.resolve(growing).toFile();
    long before = written.length();

    try (Awale.Running run = Awale.start(copy, Awale.command(amend))) {
      await().atMost(Awale.PATIENCE).until(() -> written.length() > before + (1 << 20));
      assertThat(run.process().isAlive()).isTrue();
    }

    InProcess.run(copy, "show", "folder", firstGame(copy, "folder")).succeeded();
    assertThat(sql(folder, VERSION_AND_GAMES)).isEqualTo("1 500");
    sql(folder, "DROP TRIGGER endless");
    assertThat(InProcess.run(copy, amend).succeeded().err())
        .contains("earlier releases cannot read");
    assertThat(sql(folder, VERSION_AND_GAMES)).isEqualTo("8 500");
    assertThat(sql(folder, "PRAGMA integrity_check")).isEqualTo("ok");
  }

  @Test
  void aFullTemporaryDiskIsNamed() throws IOException {
    assumeTrue(Programs.onPath("bwrap").isPresent(), "bubblewrap is needed to mount a small disk");
    Path copy = ReleasedFiles.copy("finished", dir);
    String small = Files.createDirectory(dir.resolve("small")).toString();
    // There is room for the copy, but not for its migration.
    long size = Files.size(copy.resolve("folder/tournament.db")) + 8192;
    List<String> command =
        new ArrayList<>(
            List.of(
                "bwrap", "--dev-bind", "/", "/", "--size", String.valueOf(size), "--tmpfs", small));
    command.addAll(
        List.of(
            "--setenv",
            "JDK_JAVA_OPTIONS",
            "-Djava.io.tmpdir=" + small + " -Dorg.sqlite.tmpdir=" + dir));
    command.addAll(Awale.command("report", "folder"));

    assertThat(Awale.start(copy, command).end().failedWith(1))
        .contains("without a temporary copy", small + ": the disk is full");
  }

  private static String firstGame(Path copy, String folder) {
    return ReleasedFiles.json(copy.resolve("expected").resolve(folder).resolve("results.json"))
        .getAsJsonArray("games")
        .get(0)
        .getAsJsonObject()
        .get("id")
        .getAsString();
  }
}
