package org.awale.referee.app.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code tournament.db} is worth as a file: when it is copied, and when it is damaged. */
@Tag("full")
class DatabaseFileIT {
  @TempDir Path dir;

  @Test
  void aCopyOfTheFileAloneHasEveryGameOfARunThatServeWatched() throws IOException {
    Arena arena = new Arena(dir).set("rounds", 5).set("startupMs", 180_000);
    arena.enter("a", "good");
    // It holds the run back until the server has the database open.
    String gate = "while [ ! -e watched ]; do sleep 0.1; done; exec \"$@\"";
    List<String> late =
        Stream.concat(Stream.of("sh", "-c", gate, "sh"), arena.scripted("good").stream()).toList();
    arena.enter(Map.of("name", "b", "command", late));
    Path copy = Files.createDirectory(dir.resolve("copy"));

    try (Awale.Running run = arena.start()) {
      await().atMost(Awale.PATIENCE).until(() -> InProcess.run(dir, "amend", "out").status() == 0);
      try (Awale.Running serve = Awale.start(dir, Awale.command("serve", "out"))) {
        await().atMost(Awale.PATIENCE).until(() -> serve.out().endsWith("\n"));
        URI games = URI.create(serve.out().strip() + "api/games");
        assertThat(get(games)).doesNotContain("5-a-b");
        Files.createFile(dir.resolve("watched"));

        assertThat(run.end().succeeded().err()).doesNotContain("-wal");
        Files.copy(arena.out().resolve("tournament.db"), copy.resolve("tournament.db"));
        assertThat(get(games)).contains("5-a-b");
      }
    }

    InProcess.run(dir, "report", "copy").succeeded();
    assertThat(arena.results().getAsJsonArray("games")).hasSize(10);
    assertThat(JsonParser.parseString(Awale.read(copy.resolve("results.json"))))
        .isEqualTo(arena.results());
  }

  @Test
  void everyCommandSaysThatAChangedResultIsDamage() throws IOException {
    Arena arena = new Arena(dir);
    arena.enter("a", "good");
    arena.enter(Map.of("name", "b", "builtin", "greedy"));
    arena.run().succeeded();
    String standings = Awale.read(arena.out().resolve("standings.csv"));
    GameRecord game = arena.games().get(0);
    reverse(game, arena.out().resolve("tournament.db"));

    List<Awale.Ended> commands =
        List.of(
            InProcess.run(dir, "report", "out"),
            InProcess.run(dir, "show", "out", game.key().id()),
            InProcess.run(dir, "merge", "--out", "merged", "out"),
            InProcess.run(dir, "amend", "out", "--rename", "a", "c"),
            InProcess.run(dir, "serve", "out"),
            arena.set("rounds", 2).run());

    assertThat(commands)
        .allSatisfy(
            ended ->
                assertThat(ended.failedWith(2))
                    .contains("tournament.db is damaged", "Restore it from a copy"));
    assertThat(arena.out().resolve("standings.csv")).hasContent(standings);
  }

  /** Changes two bytes, so that the other side has won. A row's values lie side by side. */
  private static void reverse(GameRecord game, Path database) throws IOException {
    String winner = game.outcome().winner().label();
    assertThat(winner).isIn("south", "north");
    String bytes = Files.readString(database, ISO_8859_1);
    int at = bytes.indexOf(winner, bytes.indexOf(game.moves()));
    String loser = winner.equals("south") ? "north" : "south";
    Files.writeString(
        database,
        bytes.substring(0, at) + loser + bytes.substring(at + loser.length()),
        ISO_8859_1);
  }

  private static String get(URI address) throws IOException {
    try (InputStream in = address.toURL().openStream()) {
      return new String(in.readAllBytes(), ISO_8859_1);
    }
  }
}
