package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class StartUpAndClocksIT {
  @TempDir Path dir;

  @Test
  void aDeadEntryDoesNotCostATimeoutInEachGame() {
    Arena arena = new Arena(dir).set("startupMs", 2_000).set("rounds", 10).set("openings", "none");
    arena.enter("mute", "mute");
    arena.enter("unflushed", "no-flush");
    arena.run().succeeded();

    assertThat(arena.games())
        .hasSize(20)
        .extracting(GameRecord::outcome)
        .containsOnly(new Outcome(new Score(0, 0), Winner.NONE, Termination.NO_START));
    assertThat(arena.forfeitsOf("unflushed"))
        .hasSize(20)
        .allMatch(evidence -> evidence.advice().contains("buffer"));
    assertThat(arena.starts("mute")).isLessThan(8);
    assertThat(arena.results().getAsJsonArray("standings"))
        .allSatisfy(
            row -> {
              assertThat(row.getAsJsonObject().get("points").getAsDouble()).isZero();
              assertThat(row.getAsJsonObject().get("losses").getAsInt()).isEqualTo(20);
            });
  }

  @Test
  void startUpIsOffTheClockAlsoWhenFortyStartAtOnce() {
    Arena arena =
        new Arena(dir)
            .set("timeControl", "1+1")
            .set("marginMs", 1_000)
            .set("rounds", 10)
            .set("maxPlies", 8);
    arena.enter("slow", "slow-start", "5");
    arena.enter("good", "good");
    Awale.Ended run = arena.run("--concurrency", "20").succeeded();

    assertThat(arena.games())
        .hasSize(20)
        .allMatch(game -> game.outcome().termination() == Termination.MOVE_LIMIT);
    assertThat(run.err().contains("the clocks will be unfair"))
        .isEqualTo(Runtime.getRuntime().availableProcessors() < 20);
  }

  @Test
  void theMarginForgivesALateMoveAndADepthLimitHasAWallClock() {
    Arena arena =
        new Arena(dir)
            .set("marginMs", 1_500)
            .set("maxMoveMs", 1)
            .set("maxPlies", 4)
            .set("openings", "none");
    arena.enter("late", "slow", "0.1").addProperty("timeControl", "movetime=1");
    arena.enter("hang", "hang");
    arena.run().succeeded();

    assertThat(arena.forfeitsOf("late")).isEmpty();
    assertThat(arena.forfeitsOf("hang"))
        .extracting(Evidence::termination)
        .containsExactly(Termination.TIME, Termination.TIME);
    assertThat(arena.games())
        .flatExtracting(GameRecord::notes)
        .singleElement()
        .matches(note -> note.micros() >= 100_000);
  }

  @Test
  void anEngineThatIgnoresItsClockRunsOutOfMargin() {
    Arena arena = new Arena(dir).set("openings", "none");
    arena.enter("deaf", "slow", "0.08").addProperty("timeControl", "0.1+0.01");
    arena.enter("good", "good");
    arena.run().succeeded();

    assertThat(arena.forfeitsOf("deaf"))
        .extracting(Evidence::termination)
        .containsExactly(Termination.TIME, Termination.TIME);
    assertThat(arena.forfeitsOf("deaf"))
        .allMatch(forfeit -> forfeit.advice().contains("margin is for the whole game"));
    assertThat(arena.games()).allMatch(game -> game.moves().length() <= 5);
  }

  @Test
  void holdingBackReadyokBetweenMovesIsOnTheClock() {
    Arena arena = new Arena(dir).set("openings", "none").set("maxPlies", 4);
    arena.enter("stalling", "slow-ready", "0.2").addProperty("timeControl", "60+0");
    arena.enter("good", "good");
    arena.run().succeeded();

    GameRecord asSouth =
        arena.games().stream()
            .filter(game -> game.key().south().equals("stalling"))
            .findFirst()
            .orElseThrow();
    assertThat(asSouth.notes().get(2).micros()).isGreaterThanOrEqualTo(200_000);
  }

  @Test
  void aNewPeriodDoesNotRescueAFallenFlag() {
    Arena arena = new Arena(dir).set("marginMs", 0).set("openings", "none");
    arena.enter("slow", "slow", "0.6").addProperty("timeControl", "2/1");
    arena.enter("good", "good");
    arena.run().succeeded();

    assertThat(arena.forfeitsOf("slow"))
        .hasSize(2)
        .allSatisfy(
            evidence -> {
              assertThat(evidence.termination()).isEqualTo(Termination.TIME);
              assertThat(evidence.lines()).anyMatch(line -> line.text().endsWith("movestogo 2"));
            });
    assertThat(arena.games()).allMatch(game -> game.moves().length() <= 3);
  }

  @Test
  void failingToFeedIsIllegal() {
    Arena arena = new Arena(dir).set("openings", "starved.txt");
    arena.write("starved.txt", "1-0-0-0-2-1-0-0-0-0-0-0-22-22-S");
    arena.enter("miser", "no-feed");
    arena.enter("good", "good");
    arena.run().succeeded();

    assertThat(arena.forfeitsOf("miser").get(0).cause().toString())
        .contains(
            "\"A\" in 1-0-0-0-2-1-0-0-0-0-0-0-22-22-S", "does not feed", "legal moves were EF");
  }

  @Test
  void liveProcessesFollowTheConcurrencyNotTheEntries() {
    Arena arena = new Arena(dir).set("format", "gauntlet").set("maxPlies", 8).set("concurrency", 1);
    IntStream.range(0, 30).forEach(i -> arena.enter("entry" + i, "good"));
    long most = 0;
    try (Awale.Running run = arena.start()) {
      while (run.process().isAlive()) {
        most = Math.max(most, arena.liveEngines());
        LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
      }
      run.end().succeeded();
    }
    assertThat(most).isBetween(2L, 4L);
    assertThat(arena.games()).hasSize(58);
  }

  @Test
  void anEngineThatStopsReadingDoesNotBlockAWrite() {
    Arena arena = new Arena(dir).set("startupMs", 3_000);
    String moreThanAPipeHolds = "9".repeat(200_000);
    arena.enter(
        Map.of(
            "name",
            "unread",
            "command",
            arena.scripted("unread"),
            "options",
            Map.of("Hash", moreThanAPipeHolds)));
    arena.enter("good", "good");
    arena.run().succeeded();

    assertThat(arena.forfeitsOf("unread"))
        .extracting(Evidence::termination)
        .containsExactly(Termination.TIME, Termination.TIME);
  }

  @Test
  void anEntryComesBackFromAnOutageAndThoseGamesCanBeRetried() {
    Arena arena =
        new Arena(dir)
            .set("startupMs", 2_000)
            .set("rounds", 10)
            .set("concurrency", 1)
            .set("maxPlies", 8);
    arena.enter("good", "good");
    arena.enter("flaky", "outage");
    assertThat(arena.run().succeeded().err())
        .contains("did not start for 6 games", "--retry-no-starts");
    List<GameRecord> played =
        arena.games().stream().filter(game -> game.evidence().isEmpty()).toList();

    arena.run("--retry-no-starts").succeeded();
    assertThat(played).hasSize(14);
    assertThat(arena.games())
        .hasSize(20)
        .containsAll(played)
        .allMatch(game -> game.evidence().isEmpty());
  }
}
