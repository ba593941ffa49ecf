package org.awale.referee.app.shards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.store.TournamentReader;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a tournament whole and in three shards, and merges those. */
class MergeIT {
  @TempDir static Path played;
  @TempDir Path dir;

  @BeforeAll
  static void play() {
    Arena arena = new Arena(played).set("rounds", 3);
    arena.enter("alpha", "good");
    arena.enter("Éloïse", "good");
    arena.enter("crasher", "crash");
    arena.run("--out", "whole").succeeded();
    for (int part = 1; part <= 3; part++) {
      arena.run("--shard", part + "/3", "--out", "shard " + part).succeeded();
    }
  }

  @Test
  void threeShardsHoldExactlyTheGamesOfOneWholeRun() throws IOException {
    Awale.Ended merge = merge(shard(3), shard(1), shard(2)).succeeded();

    Path whole = played.resolve("whole");
    assertThat(summaries(out())).hasSize(18).isEqualTo(summaries(whole));
    assertThat(games(out()))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(1, 2, 3).flatMap(part -> games(Path.of(shard(part))).stream()).toList());
    assertThat(games(out())).allSatisfy(game -> assertThat(game.host()).isNotBlank());
    assertThat(merge.out()).startsWith("t: 18 games, round-robin");
    assertThat(exports(out())).contains("results.json", "games.ogn").isEqualTo(exports(whole));
  }

  @Test
  void namesTheMissingGamesAndTakesThemLater() {
    List<String> ids = games(Path.of(shard(2))).stream().map(game -> game.key().id()).toList();

    Awale.Ended first = merge(shard(1), shard(3));

    assertThat(first.failedWith(1))
        .contains("shard 2/3 lacks 6 games")
        .contains(ids)
        .doesNotContain("1/3", "3/3");
    assertThat(first.out()).contains("12 of 18 games");
    assertThat(
            merge("--list-missing", shard(1))
                .failedWith(1)
                .lines()
                .filter(line -> line.startsWith("  "))
                .map(String::strip))
        .containsExactlyInAnyOrderElementsOf(ids);
    assertThat(merge("--replace", "alfa", shard(2)).failedWith(2))
        .contains("--replace", "\"alpha\"");
    merge(shard(2), "out").succeeded();
    assertThat(summaries(out())).isEqualTo(summaries(played.resolve("whole")));
  }

  /** A write-ahead log needs memory that its readers share, which other machines cannot. */
  @Test
  void aShardKeepsNoWriteAheadLogAndMergesAfterAKill() throws IOException {
    Arena arena = new Arena(dir).set("rounds", 2).set("concurrency", 1);
    arena.enter("alpha", "good");
    arena.enter("sleeper", "hang");
    try (Awale.Running shard = arena.start("--shard", "1/2", "--out", "one")) {
      await().atMost(Awale.PATIENCE).until(arena::isThinking);
      shard.signal("KILL");
    }

    byte[] header = Files.readAllBytes(dir.resolve("one/tournament.db"));
    assertThat(header[18])
        .as("SQLite's write version, which is 2 with that log")
        .isEqualTo((byte) 1);
    assertThat(merge("one").failedWith(1)).contains("shard 1/2 lacks 2 games", "shard 2/2 lacks 2");
  }

  private Awale.Ended merge(String... arguments) {
    return InProcess.run(
        dir,
        Stream.concat(Stream.of("merge", "--out", "out"), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private Path out() {
    return dir.resolve("out");
  }

  private static String shard(int part) {
    return played.resolve("shard " + part).toString();
  }

  private static List<GameRecord> games(Path folder) {
    List<GameRecord> games = new ArrayList<>();
    try (TournamentReader reader = TournamentReader.open(folder)) {
      Contest contest = reader.contest();
      reader.forEachGame(games::add);
      games.removeIf(game -> !contest.ruled(game).counts());
    }
    return games;
  }

  /** Returns the games without their times, in which two runs differ. */
  private static List<String> summaries(Path folder) {
    return games(folder).stream()
        .map(game -> game.key() + game.moves() + game.start() + game.outcome())
        .toList();
  }

  private static List<String> exports(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.map(file -> folder.relativize(file).toString()).sorted().toList();
    }
  }
}
