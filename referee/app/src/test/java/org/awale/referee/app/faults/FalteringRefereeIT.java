package org.awale.referee.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What happens when the referee, or its machine, is the one that fails. */
@Tag("full")
class FalteringRefereeIT {
  /** {@code -Dawale.kills=50} is the long form of the test. */
  private static final int KILLS = Integer.getInteger("awale.kills", 4);

  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void makeArena() {
    arena = new Arena(dir);
  }

  @Test
  void killsAtRandomInstantsLoseAndRepeatNoGame() throws InterruptedException {
    int rounds = 3 * KILLS;
    arena.set("rounds", rounds).set("maxPlies", 16);
    IntStream.range(0, 5).forEach(i -> arena.enter("engine" + i, "slow", "0.001"));
    Random random = new Random(1);
    List<GameRecord> stored = List.of();
    for (int kill = 0; kill < KILLS; kill++) {
      try (Awale.Running run = arena.start()) {
        // Every other kill falls in the start-up, the others among the games.
        if (kill % 2 == 1) {
          await().atMost(Awale.PATIENCE).until(() -> run.err().contains("at once"));
        }
        Thread.sleep(random.nextInt(700));
        assertThat(run.process().isAlive()).as(run.err()).isTrue();
      }
      List<GameRecord> now = arena.games();
      assertThat(now.subList(0, stored.size())).isEqualTo(stored);
      stored = now;
    }
    arena.run().succeeded();

    assertThat(arena.games())
        .hasSize(20 * rounds)
        .noneMatch(game -> game.outcome().termination().isForfeit())
        .extracting(GameRecord::key)
        .doesNotHaveDuplicates();
    assertThat(arena.results().getAsJsonArray("games")).hasSize(20 * rounds);
  }

  @Test
  void killingTheRefereeLeavesNoEngine() {
    try (Awale.Running run = startHanging()) {
      assertThat(arena.liveEngines()).isGreaterThanOrEqualTo(4);
      run.signal("KILL");
    }
    await().atMost(Duration.ofSeconds(20)).until(() -> arena.liveEngines() == 0);
  }

  @Test
  void ctrlCStopsALongSearchAndSaysHowToResume() {
    try (Awale.Running run = startHanging()) {
      run.signal("INT");
      assertThat(run.end().failedWith(130)).contains("the same command to resume");
    }
    await().atMost(Duration.ofSeconds(20)).until(() -> arena.liveEngines() == 0);
    assertThat(arena.games()).isEmpty();
  }

  @Test
  void aSecondRunIsRefusedButAReportIsNot() {
    try (Awale.Running run = startHanging()) {
      assertThat(arena.run().failedWith(2)).contains("another run is using out");
      assertThat(Awale.run(dir, "report", "out").succeeded().out()).contains("0 of 2 games");
      assertThat(run.process().isAlive()).isTrue();
    }
  }

  @Test
  void nobodyLosesOnTimeForAPauseOfTheReferee() throws InterruptedException {
    try (Awale.Running run = startSlow()) {
      pause(run, 1_500);
      assertThat(run.end().succeeded().err()).contains("the referee stalled", "is replayed");
    }
    assertThat(arena.games())
        .hasSize(2)
        .allMatch(game -> game.outcome().termination() == Termination.MOVE_LIMIT);
  }

  @Test
  void endlessPausesStopTheRun() throws InterruptedException {
    try (Awale.Running run = startSlow()) {
      for (int pauses = 0; pauses < 60 && !run.err().contains("attempts in a row"); pauses++) {
        try {
          pause(run, 1_100);
        } catch (AssertionError notSignalled) {
          // The run may have given up and ended since its stderr was read.
          if (!run.process().waitFor(1, TimeUnit.SECONDS)) {
            throw notSignalled;
          }
        }
        Thread.sleep(200);
      }
      assertThat(run.end().failedWith(1)).contains("stalled in 6 attempts in a row");
    }
    assertThat(arena.games()).isEmpty();
  }

  @Test
  void aFullDiskStopsTheRunAndItResumes() {
    arena.set("rounds", 300).set("maxPlies", 8);
    arena.enter("good", "good");
    arena.enter("bulky", "null");
    // A limit on the size of files fails a write as a full disk does. It leaves room for SQLite's
    // own library.
    List<String> limited =
        Stream.concat(
                Stream.of("sh", "-c", "ulimit -f 2600; exec \"$@\"", "sh"),
                arena.command().stream())
            .toList();

    assertThat(Awale.start(dir, limited).end().failedWith(1))
        .contains("the disk is full", "resumes");
    List<GameRecord> stored = arena.games();
    assertThat(stored).hasSizeBetween(1, 599);
    arena.set("rounds", stored.size() / 2 + 5).run().succeeded();
    assertThat(arena.games())
        .startsWith(stored.toArray(GameRecord[]::new))
        .hasSize(stored.size() / 2 * 2 + 10);
  }

  @Test
  void aShortPauseDoesNotExcuseAnEngineThatHangs() throws InterruptedException {
    arena.set("timeControl", "movetime=1500").set("concurrency", 1);
    arena.enter("hang", "hang");
    arena.enter("good", "good");
    try (Awale.Running run = thinking(arena.start())) {
      pause(run, 200);
      assertThat(run.end().succeeded().err()).doesNotContain("is replayed");
    }
    assertThat(arena.forfeitsOf("hang")).hasSize(2);
  }

  private Awale.Running startHanging() {
    arena.set("timeControl", "600+0").set("concurrency", 1);
    arena.enter("hang", "stubborn-hang");
    arena.enter("good", "good");
    return thinking(arena.startForCtrlC());
  }

  private Awale.Running startSlow() {
    arena
        .set("timeControl", "movetime=900")
        .set("concurrency", 1)
        .set("maxPlies", 4)
        .set("openings", "none");
    arena.enter("one", "slow", "0.25");
    arena.enter("two", "slow", "0.25");
    return thinking(arena.start());
  }

  private Awale.Running thinking(Awale.Running run) {
    await().pollInterval(Duration.ofMillis(10)).atMost(Awale.PATIENCE).until(arena::isThinking);
    return run;
  }

  private static void pause(Awale.Running run, long millis) throws InterruptedException {
    run.signal("STOP");
    Thread.sleep(millis);
    run.signal("CONT");
  }
}
