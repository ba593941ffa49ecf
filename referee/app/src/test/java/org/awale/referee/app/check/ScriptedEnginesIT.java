package org.awale.referee.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.check.Check;
import org.awale.referee.arbiter.check.CheckTimeouts;
import org.awale.referee.arbiter.check.Checker;
import org.awale.referee.arbiter.check.EngineUnderTest;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The engines that forfeit in a tournament fail the check first, and are told why. */
@Tag("full")
class ScriptedEnginesIT {
  private static final int AMPLE_SECONDS = 30;

  @TempDir Path dir;

  /** The waits, in seconds, are short only where they are meant to run out. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exit         | 30 | 30 | uci        | status 3            | stderr
          mute         | 1  | 30 | uci        | no uciok            | Answer uci with
          no-flush     | 1  | 30 | uci        | no uciok            | stays in a buffer
          deaf         | 5  | 1  | south      | no readyok          | reading
          crash        | 30 | 30 | long-game  | status 7            | stderr
          orphans      | 30 | 30 | long-game  | status 7            | stderr
          one-game     | 30 | 30 | north      | status 1            | a call of exit
          hang         | 30 | 1  | south      | no bestmove         | Answer every go
          endless-info | 30 | 1  | south      | no bestmove         | Stop searching
          no-newline   | 30 | 2  | south      | no bestmove         | newline
          empty-pit    | 30 | 30 | fen        | is empty            | has seeds in it
          no-feed      | 30 | 30 | feeding    | Legal               | sows into it
          other-row    | 30 | 30 | south      | other row           | side to move
          null         | 30 | 30 | south      | 0000                | legal move
          no-letter    | 30 | 30 | south      | not the letter      | the pit's letter
          flood        | 30 | 30 | south      | 4 MiB               | stderr
          info-flood   | 30 | 30 | south      | 64 MiB              | Print less
          endless-line | 30 | 30 | south      | 64 KiB              | newline
          twice        | 30 | 30 | one-answer | more than once      | one bestmove
          stubborn     | 30 | 30 | quit       | still running       | Exit
          """)
  void failsWithTheRightHint(
      String vice, int startup, int move, String check, String problem, String hint) {
    Finding finding = firstFailure(vice, startup, move).orElseThrow();
    assertThat(finding.id()).as("%s", finding).isEqualTo(check);
    assertThat(finding.problem()).contains(problem);
    assertThat(finding.hint()).contains(hint);
    assertThat(finding.lines()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"good", "noisy"})
  void whatATournamentAcceptsPasses(String vice) {
    assertThat(firstFailure(vice, AMPLE_SECONDS, AMPLE_SECONDS)).isEmpty();
  }

  private Optional<Finding> firstFailure(String vice, int startup, int move) {
    List<String> command = new Arena(dir).scripted(vice);
    CheckTimeouts timeouts =
        new CheckTimeouts(
            Duration.ofSeconds(startup),
            Duration.ofSeconds(move),
            Duration.ofSeconds(AMPLE_SECONDS));
    try (Reaper reaper = new Reaper();
        Watchdog watchdog = Watchdog.start()) {
      Connector engine = (slot, limit) -> ProcessLink.start(command, dir, reaper);
      EngineUnderTest session = new EngineUnderTest(engine, watchdog, timeouts);
      for (Check check : Checker.checks()) {
        Finding finding = check.run(session);
        if (finding.status() == Finding.Status.FAIL) {
          return Optional.of(finding);
        }
      }
      return Optional.empty();
    }
  }
}
