package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.ReleasedFiles.csv;
import static org.awale.referee.app.testing.ReleasedFiles.json;
import static org.awale.referee.app.testing.ReleasedValues.assertKeepsJson;
import static org.awale.referee.app.testing.ReleasedValues.assertKeepsRows;
import static org.awale.referee.app.testing.ReleasedValues.assertKeepsText;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders that 1.0.0 left. These tests use only commands and SQL, so as to outlast any class. */
class ReleasedFoldersIT {
  /**
   * A merge numbers the games anew, so {@code seq} is apart. Evidence has since gained its cause.
   */
  private static final String COLUMNS =
      "id, round, south, north, fen, moves, south_score, north_score, winner, termination,"
          + " started_ms, host, move_micros, move_scores, move_depths,"
          + " (SELECT json_group_array(json_remove(value, '$.causedBy')) FROM json_each(evidence))";

  private static final String GAMES = "SELECT seq, " + COLUMNS + " FROM games ORDER BY seq";
  private static final String REPLACED = GAMES.replace("games", "replaced_games");
  private static final String UNNUMBERED = "SELECT " + COLUMNS + " FROM games";

  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource({
    "finished, folder",
    "killed, folder",
    "sprt, folder",
    "replaced, folder",
    "shards, part1",
    "shards, part2",
    "shards, merged"
  })
  void aFolderReportsTheSameStandings(String fixture, String folder) throws IOException {
    Path dir = ReleasedFiles.copy(fixture, temp);
    Path now = dir.resolve(folder);
    Path released = dir.resolve("expected").resolve(folder);

    String text = InProcess.run(dir, "report", folder).succeeded().out();

    // The nElo has moved to the line of the score.
    assertKeepsText(
        text,
        Awale.read(released.resolve("report.txt"))
            .replaceFirst(", nElo ([^,]+), (LOS .*\n.*)", ", $2\nnElo $1"));
    assertKeepsJson("", json(now.resolve("results.json")), json(released.resolve("results.json")));
    assertKeepsRows(csv(now.resolve("standings.csv")), csv(released.resolve("standings.csv")));
  }

  @ParameterizedTest
  @CsvSource({
    "finished, folder, 1-Zoe-Greedy-fc435faf91",
    "killed, folder, 1-Greedy-Random",
    "sprt, folder, 4-Old-New",
    "replaced, folder, 1-Mended-Classic",
    "shards, part2, 2-Classic-Greedy"
  })
  void aStoredGameIsShown(String fixture, String folder, String id) throws IOException {
    Path dir = ReleasedFiles.copy(fixture, temp);

    String text = InProcess.run(dir, "show", folder, id).succeeded().out();

    assertKeepsText(text, Awale.read(dir.resolve("expected/" + folder + "/show.txt")));
  }

  @ParameterizedTest
  @CsvSource({"finished, 6, 0", "killed, 5, 0", "sprt, 8, 0", "replaced, 4, 2"})
  void aResumeKeepsTheStoredGamesAndPlaysTheRest(String fixture, int stored, int setAside)
      throws Exception {
    // Reading folds the log into the database, and the referee must meet it as it was left.
    Path before = ReleasedFiles.copy(fixture, temp).resolve("folder");
    Path dir = ReleasedFiles.copy(fixture, temp);
    Path after = dir.resolve("folder");

    resume(dir, "folder");

    assertThat(rows(after, GAMES).subList(0, stored)).isEqualTo(rows(before, GAMES));
    assertThat(rows(after, REPLACED)).hasSize(setAside).isEqualTo(rows(before, REPLACED));
  }

  @Test
  void aResumedShardMergesWithAnUntouchedOne() throws Exception {
    Path before = ReleasedFiles.copy("shards", temp);
    Path dir = ReleasedFiles.copy("shards", temp);

    resume(dir, "part2", "--shard", "2/2");
    assertThat(rows(dir.resolve("part2"), GAMES).subList(0, 3))
        .isEqualTo(rows(before.resolve("part2"), GAMES));
    InProcess.run(dir, "merge", "--out", "whole", "part1", "part2").succeeded();

    assertHasTheGamesOf(dir.resolve("whole"), before.resolve("part1"), dir.resolve("part2"));
    assertPlayedAsReleased(dir.resolve("whole"), dir.resolve("expected/merged"));
  }

  @Test
  void untouchedShardsMergeAndTheMissingGamesAreNamed() throws Exception {
    Path before = ReleasedFiles.copy("shards", temp);
    Path dir = ReleasedFiles.copy("shards", temp);

    Awale.Ended merge = InProcess.run(dir, "merge", "--out", "whole", "part1", "part2");

    assertThat(merge.failedWith(1))
        .contains("2-Greedy-Classic", "2-Greedy-Random", "2-Random-Greedy");
    assertHasTheGamesOf(dir.resolve("whole"), before.resolve("part1"), before.resolve("part2"));
  }

  @Test
  void aReleasedMergeTakesMoreShardsAndGoesOn() throws Exception {
    Path before = ReleasedFiles.copy("shards", temp);
    Path dir = ReleasedFiles.copy("shards", temp);
    Path merged = dir.resolve("merged");

    InProcess.run(dir, "merge", "--out", "merged", "part1", "part2").failedWith(1);
    assertHasTheGamesOf(merged, before.resolve("part1"), before.resolve("part2"));
    List<List<Object>> stored = rows(merged, GAMES);
    assertThat(stored.subList(0, 6)).isEqualTo(rows(before.resolve("merged"), GAMES));

    resume(dir, "merged");
    assertThat(rows(merged, GAMES).subList(0, stored.size())).isEqualTo(stored);
  }

  /** Resumes to as many rounds as 1.0.0 did, and checks that the same games come of it. */
  private static void resume(Path dir, String folder, String... flags) throws Exception {
    Path released = dir.resolve("expected").resolve(folder);
    JsonObject file = json(dir.resolve("tournament.json"));
    file.add("rounds", json(released.resolve("resumed.json")).get("rounds"));
    Files.writeString(dir.resolve("tournament.json"), file.toString());
    Stream<String> run = Stream.of("run", "tournament.json", "--out", folder);
    InProcess.run(dir, Stream.concat(run, Stream.of(flags)).toArray(String[]::new)).succeeded();
    assertPlayedAsReleased(dir.resolve(folder), released);
  }

  /** These engines play alike in any release, so only the hosts and the times may differ. */
  private static void assertPlayedAsReleased(Path folder, Path released) throws SQLException {
    JsonObject expected = json(released.resolve("resumed.json"));
    List<List<Object>> ids = new ArrayList<>();
    for (JsonElement game : expected.getAsJsonArray("games")) {
      game.getAsJsonObject().remove("host");
      ids.add(List.of(game.getAsJsonObject().get("id").getAsString()));
    }
    for (JsonElement standing : expected.getAsJsonArray("standings")) {
      standing.getAsJsonObject().remove("meanMoveMs");
      standing.getAsJsonObject().remove("longestMoveMs");
    }
    assertKeepsJson("", json(folder.resolve("results.json")), expected);
    assertThat(rows(folder, "SELECT id FROM games")).containsExactlyInAnyOrderElementsOf(ids);
  }

  private static void assertHasTheGamesOf(Path whole, Path first, Path second) throws SQLException {
    List<List<Object>> both = rows(first, UNNUMBERED);
    both.addAll(rows(second, UNNUMBERED));
    assertThat(rows(whole, UNNUMBERED)).containsExactlyInAnyOrderElementsOf(both);
  }

  private static List<List<Object>> rows(Path folder, String query) throws SQLException {
    String url = "jdbc:sqlite:" + folder.resolve("tournament.db").toUri();
    try (Connection database = DriverManager.getConnection(url);
        Statement statement = database.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      List<List<Object>> rows = new ArrayList<>();
      while (result.next()) {
        List<Object> row = new ArrayList<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          row.add(result.getObject(column));
        }
        rows.add(row);
      }
      return rows;
    }
  }
}
