package org.awale.referee.app.shards;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rulings that are made in shards, and in the folder that they are merged into. */
class MergedRulingsIT {
  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void playTheFirstShard() {
    arena = new Arena(dir).set("maxPlies", 20).set("rounds", 2);
    Stream.of("ama", "bea", "gus").forEach(name -> arena.enter(name, "good"));
    arena.run("--shard", "1/2", "--out", "one").succeeded();
  }

  @Test
  void theRulingsOfEveryFolderHoldAfterEachMerge() {
    arena.run("--shard", "2/2", "--out", "two").succeeded();
    awale("amend one --withdraw gus");
    awale("amend one --award 1-ama-bea draw");
    awale("amend two --replay 2-ama-bea");
    arena.run("--shard", "2/2", "--out", "two").succeeded();
    awale("merge --out out one two");
    awale("amend out --rename bea Bea");

    awale("merge --out out two one");

    assertThat(arena.results().getAsJsonArray("rulings")).hasSize(4);
    assertThat(arena.sql("SELECT winner || north FROM games WHERE id = '1-ama-bea'"))
        .containsExactly("drawBea");
    assertThat(arena.sql("SELECT count(*) || ' ' || status FROM all_games GROUP BY status"))
        .containsExactly("4 counts", "1 replayed", "8 withdrawn");
    assertThat(awale("amend out --reinstate gus").out()).contains(": 12 games");
  }

  @Test
  void aReplayThatTheMergedFolderAwaitsIsNotFilledWithTheOldGame() {
    arena.run("--shard", "2/2", "--out", "two").succeeded();
    awale("merge --out out one two");
    awale("amend out --replay 1-ama-bea");

    assertThat(Awale.run(dir, "merge", "--out", "out", "one", "two").failedWith(1))
        .contains("rulings ask for the replay of 1 game: 1-ama-bea");
    assertThat(arena.run().succeeded().err()).contains("1 game left of 12");
  }

  @Test
  void aShardThatBeganAfterARenamingAndAWithdrawalIsOfTheSameTournament() {
    awale("amend one --rename bea Bea");
    awale("amend one --withdraw gus");
    JsonObject file =
        JsonParser.parseString(Awale.read(dir.resolve("t.json")).replace("\"bea\"", "\"Bea\""))
            .getAsJsonObject();
    file.getAsJsonArray("engines").remove(2);
    arena.write("later.json", file.toString().replaceFirst("\\{", "{\"name\":\"t\","));
    awale("run later.json --shard 2/2 --out two");

    awale("merge --out out two one");

    assertThat(arena.sql("SELECT round || south || north FROM games"))
        .containsExactlyInAnyOrder("1amaBea", "1Beaama", "2amaBea", "2Beaama");
  }

  @Test
  void aRepeatedMergeReplacesOnceAndKeepsTheAwards() {
    arena.run("--shard", "2/2", "--out", "two").succeeded();
    awale("merge --out out one two");
    arena.edit("ama", "good", "2");
    arena.run("--shard", "1/2", "--out", "one", "--replace", "ama").succeeded();
    arena.run("--shard", "2/2", "--out", "two", "--replace", "ama").succeeded();
    awale("merge --out out one two --replace ama");
    awale("amend out --award 1-ama-bea draw");

    awale("merge --out out one two --replace ama");

    assertThat(arena.sql("SELECT south_version || status FROM all_games WHERE id = '1-ama-bea'"))
        .containsExactly("1replaced", "2counts");
    assertThat(arena.sql("SELECT status FROM game_status WHERE awarded = 'draw'"))
        .containsExactly("counts");
    arena.write("f.json", "{\"seeding\": {\"from\": \"out\", \"top\": 2}}");
    assertThat(awale("run f.json --dry-run").out()).contains("2 engines: 2 started");
  }

  private Awale.Ended awale(String words) {
    return Awale.run(dir, words.split(" ", -1)).succeeded();
  }
}
