package org.awale.referee.classroom.feedback;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.rules.Side;
import org.junit.jupiter.api.Test;

class ClockAndDepthTest {
  /** After a one-move opening, North takes 10 ms at depth 4 or 6, and South 90 ms with no depth. */
  private static final GameRecord GAME =
      new GameRecord(
          new GameKey(1, "a", "b"),
          Position.STARTPOS,
          "A".repeat(25),
          new Outcome(new Score(24, 24), Winner.DRAW, Termination.REPETITION),
          IntStream.range(0, 24)
              .mapToObj(
                  i ->
                      i % 2 == 0
                          ? new MoveNote(10_000, 0, i < 20 ? 4 : 6)
                          : new MoveNote(90_000, 0, 0))
              .toList(),
          List.of(),
          Instant.EPOCH,
          "here");

  @Test
  void countsOnlyTheEnginesOwnMoves() {
    assertThat(text("1+0", Side.NORTH))
        .containsPattern("1 to 10 +10 +10.0 +10.0 +4\n +11 to 30 +2 +10.0 +10.0 +6\n +All +12 ")
        .contains(
            "used 12.0% of the time",
            "time to search deeper", "showed 880 ms.\n", "4 to 6 moves ahead");
  }

  @Test
  void warnsOfAClockThatNearlyRanOutAndSaysHowToReportDepth() {
    assertThat(text("1.09+0", Side.SOUTH))
        .contains("used 99.1%", "showed 10 ms. With so little left", "info depth")
        .doesNotContain("deeper");
  }

  @Test
  void knowsTheOtherTimeControls() {
    assertThat(text("movetime=100", Side.SOUTH)).contains("used 90.0%").doesNotContain("showed");
    assertThat(text("depth=4", Side.NORTH)).contains("no clock ran");
  }

  @Test
  void asksNoInfoLineOfAStudentWhoNeverSeesTheProtocol() {
    assertThat(text("1+0", Side.SOUTH, EngineInterface.HARNESS))
        .contains("used")
        .doesNotContain("info");
  }

  private static String text(String control, Side side) {
    return text(control, side, EngineInterface.PROTOCOL);
  }

  private static String text(String control, Side side, EngineInterface writtenFor) {
    ClockAndDepth clock = new ClockAndDepth(TimeControl.parse(control), writtenFor);
    clock.add(GAME, side);
    return clock.text();
  }
}
