package org.awale.referee.app.shards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.store.TournamentReader;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a tournament whole and in three shards, and merges those in many ways. */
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
  void aShardCountsOnceUnderAnyNameOrAsACopy() throws IOException {
    Files.copy(
        Path.of(shard(2), "tournament.db"),
        Files.createDirectory(dir.resolve("copy")).resolve("tournament.db"));

    String said = merge(shard(1), shard(2), shard(1) + "/.", "copy", shard(3)).succeeded().err();

    assertThat(said).contains("is named twice, and counts once", "copy has 6 games that a folder");
    assertThat(summaries(out())).isEqualTo(summaries(played.resolve("whole")));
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
    merge(shard(2), "out").succeeded();
    assertThat(summaries(out())).isEqualTo(summaries(played.resolve("whole")));
  }

  @Test
  void aRunPlaysWhatAMergeLacks() {
    merge(shard(1)).failedWith(1);

    Awale.Ended run = Awale.run(dir, "run", played.resolve("t.json").toString(), "--out", "out");

    assertThat(run.succeeded().err()).contains("12 games left of 18");
    assertThat(summaries(out())).isEqualTo(summaries(played.resolve("whole")));
  }

  @Test
  void refusesAnotherTournamentBeforeItWritesAnything() {
    Arena arena = pair();
    arena.run("--shard", "1/2", "--out", "one").succeeded();
    arena.set("seed", 2).run("--shard", "2/2", "--out", "seed").succeeded();
    arena.set("seed", 1).enter("late", "good");
    arena.run("--shard", "2/2", "--out", "late").succeeded();

    assertThat(merge("one", "seed").failedWith(2))
        .contains("seed is not of the same tournament as one: \"seed\" is 2 here and 1 there");
    assertThat(merge("one", "late").failedWith(2))
        .contains("\"late\" is entered here but not there");
    assertThat(merge("one", "nowhere").failedWith(2)).contains("nowhere has no tournament.db");
    assertThat(out()).doesNotExist();
  }

  @Test
  void refusesOtherSubmissionsUntilTheyAreReplacedEverywhere() {
    Arena arena =
        new Arena(dir).set("rounds", 2).set("submissions", "entries").set("sandbox", "off");
    arena.enter("alpha", "good");
    String starter = Awale.read(Awale.ROOT.resolve("tournaments/starters/python/engine.py"));
    arena.write("entries/ama.py", starter);
    arena.run("--shard", "1/2", "--out", "one").succeeded();
    merge("one").failedWith(1);
    arena.write("entries/ama.py", starter + "IMPROVED = True\n");
    arena.run("--shard", "2/2", "--out", "two").succeeded();

    assertThat(merge("one", "two").failedWith(2)).contains("\"ama\" is another version");
    assertThat(merge("two").failedWith(2)).contains("cannot merge into out", "--replace ama");

    arena.run("--shard", "1/2", "--out", "one", "--replace", "ama").succeeded();
    merge("--replace", "ama", "one", "two").succeeded();
    assertThat(games(out())).hasSize(4).containsAll(games(dir.resolve("one")));
    assertThat(out().resolve("feedback/ama.txt")).exists();
  }

  @Test
  void keepsTheVerdictOfAnSprt() {
    pair().set("sprt", Map.of("elo0", 0, "elo1", 5)).run("--out", "test").succeeded();

    assertThat(merge("test").succeeded().out()).contains("SPRT [0, 5]", "inconclusive");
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

  @Test
  void aShardThatDiedAtItsStartIsLeftOut() throws IOException {
    Files.createFile(Files.createDirectory(dir.resolve("dead")).resolve(".lock"));
    assertThat(merge("dead", shard(1), shard(3)).failedWith(1))
        .contains("dead holds no tournament yet", "shard 2/3 lacks 6 games");
  }

  @Test
  void shardsThatTookTheEntriesInDifferentOrdersArePointedOut() {
    Arena late = new Arena(dir).set("rounds", 2);
    late.enter("beta", "good");
    late.enter("gamma", "good");
    late.run("--shard", "1/2", "--out", "one").succeeded();
    String file = Awale.read(dir.resolve("t.json"));
    late.write("t.json", file.replace("\"engines\":[", "\"engines\":[{\"builtin\":\"random\"},"));
    Awale.run(dir, "run", "t.json", "--shard", "1/2", "--out", "one").succeeded();
    Awale.run(dir, "run", "t.json", "--shard", "2/2", "--out", "two").succeeded();

    assertThat(merge("one", "two").failedWith(1))
        .contains("in different orders")
        .doesNotContain("lacks");
    Awale.run(dir, "run", "t.json", "--out", "out").succeeded();
    assertThat(games(out())).hasSize(12);
  }

  private Arena pair() {
    Arena arena = new Arena(dir).set("rounds", 2);
    arena.enter("alpha", "good");
    arena.enter("beta", "good");
    return arena;
  }

  private Awale.Ended merge(String... arguments) {
    return Awale.run(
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
