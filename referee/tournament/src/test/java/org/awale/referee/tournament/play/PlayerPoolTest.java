package org.awale.referee.tournament.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.NumberedScheduler;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;

class PlayerPoolTest {
  private static final long MIB = 1 << 20;

  private final List<ReadyEngine> started = new ArrayList<>();

  @Test
  void suspendedEnginesAreStartedOnce() throws Exception {
    playRoundRobin(new PoolSize(4, 32, 1_000 * MIB), OptionalLong.of(10 * MIB));

    assertThat(started).hasSize(12);
  }

  @Test
  void suspendedEnginesStayWithinTheirMemory() throws Exception {
    assertThat(playRoundRobin(new PoolSize(4, 32, 500 * MIB), OptionalLong.of(100 * MIB)))
        .isEqualTo(2 + 5);
  }

  @Test
  void suspendedEnginesStayWithinTheirNumber() throws Exception {
    assertThat(playRoundRobin(new PoolSize(4, 9, 1_000 * MIB), OptionalLong.of(MIB))).isEqualTo(9);
  }

  @Test
  void fewEnginesThatCouldUseTheProcessorAreKept() throws Exception {
    assertThat(playRoundRobin(new PoolSize(4, 32, 1_000 * MIB), OptionalLong.empty())).isEqualTo(4);
  }

  /**
   * Lends the engines of 12 entries for each of their games, and returns the most that were alive.
   */
  private long playRoundRobin(PoolSize size, OptionalLong suspendedBytes) throws Exception {
    Connector connector =
        (slot, limit) -> {
          started.add(new ReadyEngine(suspendedBytes));
          return started.get(started.size() - 1);
        };
    Manifest manifest = Manifests.of("round-robin", 2, 12);
    List<ActiveEntry> field =
        manifest.ids().stream()
            .map(
                id ->
                    new ActiveEntry(
                        id,
                        id,
                        TimeControl.parse("depth=1"),
                        Handling.USUAL,
                        new EngineSpec(connector, Map.of(), false, Duration.ofMinutes(1))))
            .toList();
    long mostAlive = 0;
    try (Watchdog watchdog = Watchdog.start()) {
      PlayerPool pool = new PlayerPool(ActiveField.of(field), size, watchdog, warning -> {});
      for (GameKey game :
          ((NumberedScheduler) Formats.scheduler(Contest.of(manifest))).gamesLeft().toList()) {
        PlayerPool.Loan loan = pool.borrow(game, Attempt.FIRST, 0);
        for (PooledPlayer player : loan.both()) {
          player.newGame(new GameSetup(manifest.rules(), Side.SOUTH));
        }
        mostAlive = Math.max(mostAlive, started.stream().filter(engine -> !engine.closed).count());
        pool.giveBack(loan);
      }
    }
    return mostAlive;
  }

  /** Answers whatever it is asked with both {@code uciok} and {@code readyok}. */
  private static final class ReadyEngine implements Link {
    private static final byte[] ANSWER = "uciok\nreadyok\n".getBytes(UTF_8);

    private final OptionalLong suspendedBytes;
    private boolean closed;

    ReadyEngine(OptionalLong suspendedBytes) {
      this.suspendedBytes = suspendedBytes;
    }

    @Override
    public void write(byte[] bytes) {}

    @Override
    public int read(byte[] buffer, int offset, int length) {
      System.arraycopy(ANSWER, 0, buffer, offset, ANSWER.length);
      return ANSWER.length;
    }

    @Override
    public boolean hasInput() {
      return false;
    }

    @Override
    public void abort() {}

    @Override
    public ExitReport close(Duration grace) {
      closed = true;
      return ExitReport.NONE;
    }

    @Override
    public OptionalLong suspendedMemory() {
      return suspendedBytes;
    }
  }
}
