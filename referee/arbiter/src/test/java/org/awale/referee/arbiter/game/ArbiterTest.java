package org.awale.referee.arbiter.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.player.Player;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.rules.Side;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The clock rules to the nanosecond, with players that take a chosen time on a fake clock. */
class ArbiterTest {
  private static final Rules SIX_PLIES = Rules.parse("awale,maxPlies=6");

  private final AtomicLong clock = new AtomicLong();
  private final List<String> goLines = new ArrayList<>();
  private Player south = mock(Player.class);
  private Player north = mock(Player.class);

  @BeforeEach
  void makePlayers() throws EngineFailure {
    south = taking(Duration.ZERO);
    north = taking(Duration.ZERO);
  }

  @ParameterizedTest
  @CsvSource({
    "movetime=50,    150000000, MOVE_LIMIT",
    "movetime=50,    150000001, TIME",
    "1+1,           1100000000, MOVE_LIMIT",
    "1+1,           1100000001, TIME",
    "1/1,           1100000001, TIME",
    "depth=3,      60100000000, MOVE_LIMIT",
    "nodes=9,      60100000001, TIME"
  })
  void theFlagFallsJustPastTheMargin(String control, long nanos, Termination termination)
      throws EngineFailure {
    south = taking(Duration.ofNanos(nanos), Duration.ZERO);
    assertThat(play(control, control).outcome().termination()).isEqualTo(termination);
  }

  @ParameterizedTest
  @CsvSource({
    "movetime=50,    110, 2",
    "0.01+0.01,       80, 2",
    "0.05+0,          60, 4",
    "1/0.05,         110, 2",
    "depth=3,      60060, 2"
  })
  void theMarginIsGrantedOnceAGame(String control, long millis, int plies) throws EngineFailure {
    south = taking(Duration.ofMillis(millis));
    GameRecord game = play(control, control);
    assertThat(game.outcome().termination()).isEqualTo(Termination.TIME);
    assertThat(game.moves()).hasSize(plies);
  }

  @ParameterizedTest
  @CsvSource({
    "movetime=100 depth=9, 130, go movetime 70 depth 9, go movetime 100 depth 9",
    "movetime=20, 110, go movetime 1, go movetime 1",
    "0.3+0.05, 330, go wtime 20 btime 350 winc 50 binc 50, go wtime 70 btime 400 winc 50 binc 50",
    "0.3+0.05, 380, go wtime 1 btime 350 winc 50 binc 50, go wtime 20 btime 400 winc 50 binc 50"
  })
  void anOverrunComesOffTheNextMoves(String control, long millis, String second, String third)
      throws EngineFailure {
    south = taking(Duration.ofMillis(millis), Duration.ZERO);
    assertThat(play(control, control).evidence()).isEmpty();
    assertThat(List.of(goLines.get(2), goLines.get(4))).containsExactly(second, third);
  }

  @Test
  void clocksAreChargedThenGivenTheirIncrement() throws EngineFailure {
    south = taking(Duration.ofMillis(300));
    GameRecord game = play("1+0.1", "5+0");
    assertThat(goLines)
        .startsWith(
            "go wtime 1000 btime 5000 winc 100 binc 0", "go wtime 800 btime 5000 winc 100 binc 0");
    assertThat(game.notes()).extracting(MoveNote::micros).startsWith(300_000L, 0L, 300_000L);
  }

  @Test
  void aPeriodAddsItsTimeAfterItsLastMove() throws EngineFailure {
    south = taking(Duration.ofMillis(400));
    play("2/1", "depth=4");
    assertThat(goLines)
        .startsWith(
            "go wtime 1000 btime 1000 winc 0 binc 0 movestogo 2",
            "go depth 4",
            "go wtime 600 btime 600 winc 0 binc 0 movestogo 1",
            "go depth 4",
            "go wtime 1200 btime 1200 winc 0 binc 0 movestogo 2");
  }

  @Test
  void startUpIsOffTheClock() throws EngineFailure {
    doAnswer(call -> clock.addAndGet(Duration.ofHours(1).toNanos())).when(south).newGame(any());
    assertThat(play("1+0", "1+0").evidence()).isEmpty();
    assertThat(goLines.get(0)).startsWith("go wtime 1000 ");
  }

  @Test
  void aLateMoveIsNotPlayedAndItsEngineIsDismissed() throws EngineFailure {
    north = taking(Duration.ofSeconds(2));
    GameRecord game = play("1+0", "1+0");
    assertThat(game.moves()).isEqualTo("A");
    assertThat(game.outcome().winner()).isEqualTo(Winner.SOUTH);
    verify(north).kill();
    verify(south, never()).kill();
  }

  @Test
  void bothLoseWhenNeitherStarts() throws EngineFailure {
    EngineFailure failure = new EngineFailure(Cause.of(CauseKind.BUILD_FAILED));
    doThrow(failure).when(south).newGame(any());
    doThrow(failure).when(north).newGame(any());
    GameRecord game = play("1+0", "1+0");
    assertThat(game.outcome())
        .isEqualTo(new Outcome(new Score(0, 0), Winner.NONE, Termination.NO_START));
    assertThat(game.evidence()).extracting(Evidence::side).containsExactly(Side.SOUTH, Side.NORTH);
  }

  private Player taking(Duration time) throws EngineFailure {
    return taking(time, time);
  }

  private Player taking(Duration firstMove, Duration laterMoves) throws EngineFailure {
    Player player = mock(Player.class);
    when(player.kill()).thenReturn(ExitReport.NONE);
    when(player.think(any(), any(), any()))
        .thenAnswer(
            call -> {
              clock.addAndGet(
                  (call.<Game>getArgument(0).plies() < 2 ? firstMove : laterMoves).toNanos());
              goLines.add(call.getArgument(1));
              return new Reply(call.<Game>getArgument(0).legalMoves().substring(0, 1), Info.NONE);
            });
    return player;
  }

  private GameRecord play(String southControl, String northControl) {
    return new Arbiter(
            SIX_PLIES, Adjudication.NONE, Timing.DEFAULT, clock::get, GameObserver.NONE, "here")
        .play(
            new GameKey(1, "s", "n"),
            Opening.NONE,
            new Seat(
                south, TimeControl.parse(southControl), null, new GameSetup(SIX_PLIES, Side.SOUTH)),
            new Seat(
                north,
                TimeControl.parse(northControl),
                null,
                new GameSetup(SIX_PLIES, Side.NORTH)));
  }
}
