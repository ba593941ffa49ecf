package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The formats that pair by results, and a dry run, with the packaged referee. */
@Tag("full")
class FormatsIT {
  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void makeArena() {
    arena = new Arena(dir).set("maxPlies", 40);
  }

  @ParameterizedTest
  @CsvSource({"swiss, 13, 5", "knockout, 11, 2"})
  void killedAndResumedItHasThePairingsAndGamesOfOneWholeRun(
      String format, int entries, int rounds) {
    arena.set("format", format).set("rounds", rounds);
    IntStream.range(0, entries).forEach(i -> arena.enter("e" + i, "varied", String.valueOf(i)));
    String whole = arena.run("--out", "whole").succeeded().out();

    for (int games : List.of(7, 20)) {
      try (Awale.Running run = arena.start()) {
        await()
            .atMost(Awale.PATIENCE)
            .pollInterval(Duration.ofMillis(25))
            .until(() -> arena.games().size() >= games);
        assertThat(run.process().isAlive()).isTrue();
      }
    }
    arena.run().succeeded();

    JsonObject expected = ReleasedFiles.json(dir.resolve("whole/results.json"));
    assertThat(arena.results().get("pairings")).isEqualTo(expected.get("pairings"));
    assertThat(arena.results().get("games")).isEqualTo(expected.get("games"));
    assertThat(whole)
        .contains(
            format.equals("swiss")
                ? List.of(": 60 games", "Buchholz")
                : List.of(
                    "Round 1: last 16", "e0 has a bye", "Round 4: final", "wins the tournament"));
  }

  @Test
  void aDryRunStartsEveryoneAndStoresNoTournament() {
    arena.enter("good", "good");
    arena.enter(Map.of("name", "lost", "command", "./nowhere"));
    arena.write(
        "entries/ama.py", Awale.read(Awale.ROOT.resolve("tournaments/starters/python/engine.py")));
    arena.write("entries/bea.py", "print(");

    String summary = arena.set("submissions", "entries").run("--dry-run").succeeded().out();

    assertThat(summary)
        .contains(
            "2 built, 1 started", "good: started", "lost: does not start", "4 entries, 12 games");
    assertThat(arena.out().resolve("dry-run.txt")).hasContent(summary);
    assertThat(arena.out().toFile().list())
        .containsExactlyInAnyOrder(".lock", "builds", "dry-run.txt", "intake.csv", "sources");
    assertThat(arena.starts("good")).isOne();
  }
}
