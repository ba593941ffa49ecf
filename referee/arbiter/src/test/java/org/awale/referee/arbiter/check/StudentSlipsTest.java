package org.awale.referee.arbiter.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.PythonStarter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the checks say of the slips that students make in a search. */
class StudentSlipsTest {
  private static final String CHOICE = "    return random.choice(position.legal_moves())";
  private static final String SEARCH =
      """
          def score(at, depth):
              if depth == 0 or at.is_over():
                  return at.stores[at.side] - at.stores[1 - at.side]
              return max(-score(at.play(move), depth - 1) for move in at.legal_moves())
          return max(position.legal_moves(), key=lambda move: -score(position.play(move), 1))
      """;
  private static final CheckTimeouts AMPLE =
      new CheckTimeouts(Duration.ofSeconds(20), Duration.ofSeconds(20), Duration.ofSeconds(2));

  private final Reaper reaper = new Reaper();
  @TempDir Path dir;

  @AfterEach
  void reap() {
    reaper.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "awale",
        "abapa",
        "awari",
        "codingame",
        "awale,seedsPerPit=3",
        "awale,seedsPerPit=6,grandSlam=forbidden"
      })
  void theUsualRuleSetsHaveBothKindsOfTactic(String rules) {
    assertThat(TacticChecks.all("go", Rules.parse(rules))).hasSize(2);
  }

  @Test
  void aSearchOfTwoMovesPassesBoth() throws IOException {
    assertThat(tactics("", ""))
        .extracting(Finding::status)
        .containsExactly(Finding.Status.PASS, Finding.Status.PASS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      stores[self.side] += captured                    | stores[opponent] += captured                  | the store of the side that moved
      at.stores[at.side] - at.stores[1 - at.side]      | (at.stores[0] - at.stores[1]) * (1 if at.side == position.side else -1) | only as South
      return max(-score(at.play                        | return min(-score(at.play                     | the opponent's reply
      score(position.play(move), 1)                    | score(position.play(move), 0)                 | two moves deep
      -score(position.play(move), 1)                   | 0                                             | what a move captures
      """,
      quoteCharacter = '`')
  void aSlipIsNamedOnceAndBarsNobody(String right, String wrong, String hint) throws IOException {
    List<Finding> findings = tactics(right, wrong);

    assertThat(Checker.passed(findings)).isTrue();
    assertThat(findings)
        .filteredOn(finding -> finding.status() == Finding.Status.WARN)
        .singleElement()
        .extracting(Finding::hint)
        .asString()
        .contains(hint);
  }

  @Test
  void textBeforeTheAnswerIsOneFinding() throws IOException {
    CheckTimeouts brief = new CheckTimeouts(AMPLE.startup(), Duration.ofSeconds(1), AMPLE.margin());

    List<Finding> findings =
        Checker.check(
            engine(PythonStarter.with(CHOICE, "    print(3, end=' ')\n" + CHOICE)),
            brief,
            finding -> {});

    assertThat(faults(findings))
        .singleElement()
        .extracting(Finding::problem)
        .asString()
        .contains("text before bestmove", "3 bestmove");
  }

  @Test
  void oneCrashIsOneFinding() throws IOException {
    List<Finding> findings =
        Checker.check(
            engine(PythonStarter.with(CHOICE, "    assert position.stores == (0, 0)\n" + CHOICE)),
            AMPLE,
            finding -> {});

    assertThat(faults(findings))
        .singleElement()
        .extracting(Finding::hint)
        .asString()
        .startsWith("It crashed.");
  }

  @Test
  void aSyntaxErrorIsNotToldToKeepRunning() throws IOException {
    assertThat(faults(Checker.check(engine("def"), AMPLE, finding -> {})))
        .singleElement()
        .extracting(Finding::hint)
        .asString()
        .startsWith("It failed as it started.");
  }

  @Test
  void anEngineThatHasAnsweredIsNotToldToFlush() throws IOException, EngineFailure {
    try (Watchdog watchdog = Watchdog.start()) {
      EngineUnderTest session =
          new EngineUnderTest(
              engine(PythonStarter.with(CHOICE, "    time.sleep(60 * position.side)\n" + CHOICE)),
              watchdog,
              AMPLE);
      Game game = new Game(Rules.DEFAULT);
      session.ask(game, "go depth 1", "");

      Cause cause =
          catchThrowableOfType(
                  EngineFailure.class,
                  () -> session.askWithin(Duration.ofMillis(100), game.play('C'), "go depth 1", ""))
              .cause();

      assertThat(List.of(cause.advice(), cause.publicPart(Fault.TIME).advice()))
          .allSatisfy(
              advice ->
                  assertThat(advice)
                      .contains("thought too long")
                      .doesNotContain("lush", "newline"));
    }
  }

  private static List<Finding> faults(List<Finding> findings) {
    return findings.stream().filter(finding -> finding.status() == Finding.Status.FAIL).toList();
  }

  private List<Finding> tactics(String right, String wrong) throws IOException {
    String source = PythonStarter.with(CHOICE, SEARCH);
    assertThat(source).contains(right);
    return Checker.run(
            Stream.concat(
                    Stream.of(MessageChecks.HANDSHAKE),
                    TacticChecks.all("go depth 2", Rules.DEFAULT).stream())
                .toList(),
            engine(source.replace(right, wrong)),
            AMPLE,
            EngineTreatment.PLAIN,
            finding -> {})
        .stream()
        .skip(1)
        .toList();
  }

  private Connector engine(String source) throws IOException {
    Files.writeString(dir.resolve("engine.py"), source);
    return (slot, limit) -> ProcessLink.start(List.of("python3", "-ES", "engine.py"), dir, reaper);
  }
}
