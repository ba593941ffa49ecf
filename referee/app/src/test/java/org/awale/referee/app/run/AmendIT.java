package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each flag of {@code amend} reaches its ruling, and the other commands follow. What a ruling does
 * is in AmendmentTest.
 */
class AmendIT {
  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void play() {
    arena = new Arena(dir).set("maxPlies", 30);
    arena.enter("ama", "good");
    arena.enter("bea", "good");
    arena.enter("gus", "null");
    arena.run().succeeded();
  }

  @Test
  void rulingsOnEntriesShowInTheReportAndInAGame() {
    amend("--withdraw", "gus", "--reason", "copied").succeeded();
    amend("--rename", "bea", "Béa", "--reason", "misspelt").succeeded();

    assertTheReportSays("copied", "misspelt");
    assertThat(show("1-ama-gus")).contains("does not count, as one of its entries is withdrawn");
    assertThat(show(new GameKey(1, "ama", "Béa").id())).contains("Game 1-ama-bea", "North: Béa");
    assertThat(amend("--reinstate", "gus").succeeded().out()).contains(": 6 games");

    arena.edit("gus", "null", "2");
    assertThat(arena.run("--replace-changed").succeeded().err()).contains("played again: gus.");
    assertTheReportSays("Scripted");
  }

  @Test
  void rulingsOnGamesShowInTheReportTheHistoryAndTheOgn() {
    amend("--replay", "1-ama-bea", "--reason", "appeal").succeeded();
    arena.run().succeeded();

    assertThat(show("1-ama-bea", "--history").split("Result:", -1)).hasSize(3);
    assertTheReportSays("appeal");
    amend("--undo", "1").succeeded();
    assertThat(amend().succeeded().out().lines())
        .hasSize(2)
        .first()
        .asString()
        .contains("(undone)");

    amend("--award", "1-ama-gus", "north", "--reason", "a loose cable").succeeded();
    amend("--award", "1-ama-bea", "draw").succeeded();
    amend("--award", "1-bea-ama", "south").succeeded();
    amend("--award", "1-bea-ama", "north").succeeded();

    assertTheReportSays("a loose cable");
    InProcess.run(dir, "verify", "out/games.ogn").succeeded();
  }

  @Test
  void aBadRulingIsRefusedAndStoresNothing() {
    assertThat(amend("--pair-again", "1").failedWith(2)).contains("is for a Swiss or a knockout");
    assertThat(amend("--reason", "why").failedWith(2)).contains("--reason goes with a ruling");
    assertThat(amend("--withdraw", "ama", "--replay", "1-ama-bea").failedWith(2))
        .contains("mutually exclusive");
    assertThat(arena.sql("SELECT id FROM rulings")).isEmpty();
  }

  @Test
  void aRunningTournamentIsListedButNotAmended() {
    arena.enter("sleeper", "hang");
    try (Awale.Running run = arena.start()) {
      await().atMost(Awale.PATIENCE).until(arena::isThinking);

      assertThat(amend("--withdraw", "gus").failedWith(2))
          .contains("another run is using out", "Ctrl-C");
      assertThat(amend().succeeded().out()).contains("No ruling");
      assertThat(run.process().isAlive()).isTrue();
    }
  }

  private Awale.Ended amend(String... flags) {
    return InProcess.run(
        dir, Stream.concat(Stream.of("amend", "out"), Stream.of(flags)).toArray(String[]::new));
  }

  private String show(String... game) {
    return InProcess.run(
            dir, Stream.concat(Stream.of("show", "out"), Stream.of(game)).toArray(String[]::new))
        .succeeded()
        .out();
  }

  private void assertTheReportSays(String... texts) {
    String report = Awale.read(arena.out().resolve("report.html"));
    assertThat(texts).allMatch(report::contains);
  }
}
