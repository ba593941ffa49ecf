package org.awale.referee.arbiter.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.check.Finding.Status;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.testing.PythonStarter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each engine is the Python starter with one fault. The cases mostly wait, so they run side by
 * side.
 */
@Execution(ExecutionMode.CONCURRENT)
class FitnessToPlayTest {
  private static final String ANSWER =
      "send(\"bestmove \" + LETTERS[choose_move(position, deadline)])";
  private static final String FEN = "if \"fen\" in words";
  private static final String CLOCK_ONLY = "words.index('wtime'); " + ANSWER;

  /** It takes 80 ms over each move of a game on a clock, and hurries through the other checks. */
  private static final String OVERDRAWS =
      "time.sleep(0.08 * ('winc' in words and int(words[5]) > 1)); " + ANSWER;

  private static final Duration AMPLE = Duration.ofSeconds(20);

  @TempDir Path dir;

  static Stream<Arguments> harmless() {
    return Stream.of(
        arguments("pv", "1+1", ANSWER, "send('info depth 1 score cp 0 pv 3 9'); " + ANSWER),
        arguments("one-answer", "1+1", ANSWER, ANSWER + "; " + ANSWER),
        arguments("unknown", "1+1", "command == \"quit\"", "command in ('quit', 'xyzzy')"),
        arguments("quit", "1+1", "break", "pass"),
        arguments("movetime", "1+1", ANSWER, CLOCK_ONLY),
        arguments("low-clock", "depth=1", ANSWER, OVERDRAWS),
        arguments("fen", "1+1", FEN, "if False"));
  }

  @ParameterizedTest(name = "{0} at {1}")
  @MethodSource("harmless")
  void whatCostsNoGameIsAWarning(String id, String control, String right, String wrong)
      throws IOException {
    List<Finding> findings = check(control, false, right, wrong);

    assertThat(idsWith(Status.FAIL, findings)).isEmpty();
    assertThat(idsWith(Status.WARN, findings)).contains(id);
  }

  static Stream<Arguments> costly() {
    return Stream.of(
        arguments("feeding", "1+1", false, "if starved else", "if False else"),
        arguments("south", "depth=1", false, ANSWER, CLOCK_ONLY),
        arguments("tournament-clock", "0.3+0.01", false, ANSWER, OVERDRAWS),
        arguments("fen", "1+1", true, FEN, "if False"));
  }

  @ParameterizedTest(name = "{0} at {1}")
  @MethodSource("costly")
  void whatWouldCostGamesFails(
      String id, String control, boolean sendsFens, String right, String wrong) throws IOException {
    assertThat(idsWith(Status.FAIL, check(control, sendsFens, right, wrong))).contains(id);
  }

  /** The general check of a low clock has an increment of 20 ms, which the margin stretches. */
  @Test
  void anEngineThatAlwaysThinksTwiceTheIncrementIsUnfitForAShortClock() throws IOException {
    String source =
        PythonStarter.with(
            ANSWER, "time.sleep(0.022 * ('winc' in words and int(words[5]) > 1)); " + ANSWER);

    assertThat(idsWith(Status.FAIL, check(source, "1+0.01", Timing.DEFAULT.margin(), false)))
        .containsExactly("tournament-clock");
  }

  @ParameterizedTest
  @CsvSource({
    "1+0.01, true",
    "2+0, true",
    "1+0.02, false",
    "2+0.01, false",
    "60+0, false",
    "depth=2, false"
  })
  void onlyAClockThatSuchAnEngineDrainsCostsACheck(String control, boolean isShort) {
    assertThat(GameClockChecks.shortClock(TimeControl.parse(control), Timing.DEFAULT).isPresent())
        .isEqualTo(isShort);
  }

  private List<Finding> check(String control, boolean sendsFens, String right, String wrong)
      throws IOException {
    return check(PythonStarter.with(right, wrong), control, Duration.ofMillis(300), sendsFens);
  }

  private List<Finding> check(String source, String control, Duration margin, boolean sendsFens)
      throws IOException {
    Files.writeString(dir.resolve("engine.py"), source);
    CheckTimeouts timeouts = new CheckTimeouts(AMPLE, AMPLE, margin);
    try (Reaper reaper = new Reaper()) {
      return new FitnessToPlay(
              timeouts, TimeControl.parse(control), AMPLE, sendsFens, EngineTreatment.PLAIN)
          .check(
              (slot, limit) ->
                  ProcessLink.start(List.of("python3", "-ES", "engine.py"), dir, reaper));
    }
  }

  private static List<String> idsWith(Status status, List<Finding> findings) {
    return findings.stream().filter(each -> each.status() == status).map(Finding::id).toList();
  }
}
