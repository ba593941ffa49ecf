package org.awale.referee.arbiter.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.check.Finding.Status;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.testing.PythonStarter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each bad engine is the Python starter with one common mistake. The cases that only wait for their
 * engine to be late run side by side.
 */
class CheckerTest {

  private static final String CHOICE = "random.choice(position.legal_moves())";
  private static final String CHAIN = "pits[pit] in (2, 3)";
  private static final String ANSWER =
      "send(\"bestmove \" + LETTERS[choose_move(position, deadline)])";
  private static final CheckTimeouts AMPLE =
      new CheckTimeouts(Duration.ofSeconds(20), Duration.ofSeconds(20), Duration.ofSeconds(2));

  private final Reaper reaper = new Reaper();
  @TempDir Path dir;

  @AfterEach
  void reap() {
    reaper.close();
  }

  static Stream<Arguments> wrongRules() {
    return Stream.of(
        arguments("laps", "if pit != move:", "if True:", "skip the pit"),
        arguments("feeding", "if starved else", "if False else", "sows into it"),
        arguments("grand-slam", "if captured < sum", "if captured <= sum", "captures nothing"),
        arguments("capture", "in (2, 3)", "in (2,)", "2 or 3"),
        arguments("chain", CHAIN, CHAIN + " and last - pit < 4", "five pits"),
        arguments("fen", "if \"fen\" in words", "if False", "A FEN is"),
        arguments("long-game", "line.split()", "line[:255].split()", ""));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("wrongRules")
  void aWrongRuleFailsItsCheckWhicheverMoveTheEngineLikes(
      String id, String right, String wrong, String hint) throws IOException {
    for (String index : List.of("0", "-1")) {
      String source = PythonStarter.with(right, wrong);
      List<Finding> findings =
          checkUpTo(id, source.replace(CHOICE, "position.legal_moves()[" + index + "]"));
      assertThat(failed(findings)).containsExactly(id);
      assertThat(find(findings, id).hint()).contains(hint);
    }
  }

  static Stream<Arguments> nearlyRightRules() {
    return Stream.of(
        arguments("moves", "sows clockwise", "(pit + 1) % 12", "(pit - 1) % 12"),
        arguments("moves", "sows a seed too few", "while hand > 0", "while hand > 1"),
        arguments("moves", "sows a seed too many", "while hand > 0", "while hand >= 0"),
        arguments(
            "moves",
            "leaves the seeds in their pit",
            "= pits[move], 0, move",
            "= pits[move], pits[move], move"),
        arguments(
            "laps",
            "skips on the first lap only",
            "if pit != move:",
            "if pit != move or self.pits[move] - hand > 11:"),
        arguments("capture", "takes 3 only", "in (2, 3)", "in (3,)"),
        arguments("capture", "takes 1 too", "in (2, 3)", "in (1, 2, 3)"),
        arguments("capture", "takes 4 too", "in (2, 3)", "in (2, 3, 4)"),
        arguments("capture", "takes in its own row", "pit // 6 == opponent and", "pit >= 0 and"),
        arguments("chain", "takes one pit only", "in (2, 3)", "in (2, 3) and last == pit"),
        arguments("chain", "stops at three pits", "in (2, 3)", "in (2, 3) and last - pit < 3"),
        arguments("chain", "never takes the first pit", "in (2, 3)", "in (2, 3) and pit % 6 > 0"),
        arguments(
            "grand-slam",
            "forbids the grand slam",
            "if self.pits[pit] > (5",
            "if not all(n in (2, 3) if i < (pit % 6 + self.pits[pit] - 5) else n == 0 for i, n in enumerate(self.play(pit).pits[6 - 6 * self.side:][:6])) and self.pits[pit] > (5"),
        arguments(
            "feeding", "feeds with a seed too few", "(5 - pit % 6 if", "(max(0, 4 - pit % 6) if"),
        arguments(
            "feeding", "wants a seed too many to feed", "(5 - pit % 6 if", "(6 - pit % 6 if"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("nearlyRightRules")
  void eachWayToMisreadARuleFailsACheck(String id, String mistake, String right, String wrong)
      throws IOException {
    for (String index : List.of("0", "-1")) {
      String source =
          PythonStarter.with(right, wrong).replace(CHOICE, "position.legal_moves()[" + index + "]");
      assertThat(checkOnly(id, source, AMPLE).status())
          .as("%s, playing move %s", mistake, index)
          .isEqualTo(Status.FAIL);
    }
  }

  /** Each pv is a Python expression, in which m is a legal move. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          LETTERS[m] * 2                       | FAIL | Move 2
          LETTERS[m].swapcase()                | FAIL | other row
          LETTERS[6 * position.side]           | FAIL | is empty
          str(m)                               | FAIL | not the letter
          LETTERS[m]                           | PASS | ""
          ''                                   | PASS | ""
          LETTERS[m] + ' depth 1'              | PASS | ""
          LETTERS[m] + ' hashfull 120'         | PASS | ""
          LETTERS[m] + ' string pv ZZ'         | PASS | ""
          LETTERS[m] + ' ' + ''.join(LETTERS[r] for r in position.play(m).legal_moves()[:1]) | PASS | ""
          """)
  void aPvMustBeLegalHoweverManyLinesFollowIt(String pv, Status status, String problem)
      throws IOException {
    String report =
        "m = position.legal_moves()[0]; send('info pv ' + %s); send('info string pv ZZ\\n' * 40 + 'info depth 1'); "
            .formatted(pv);
    Finding finding = checkOnly("pv", PythonStarter.with(ANSWER, report + ANSWER), AMPLE);
    assertThat(finding.status()).as("%s", finding).isEqualTo(status);
    assertThat(finding.problem()).contains(problem);
  }

  static Stream<Arguments> wrongMessages() {
    String late = "time.sleep(deadline - time.monotonic() + %s); " + ANSWER;
    return Stream.of(
        arguments("uci", "import random", "import randon", "stderr"),
        arguments("north", ANSWER, ANSWER.replace("])", "].upper())"), "North's are a to f"),
        arguments("south", ANSWER, "send(\"bestmove 3\")", "the pit's letter"),
        arguments("south", ANSWER, "1 / 0", "stderr"),
        arguments("south", ANSWER, "print('x' * 70000, end='', flush=True)", "newline"),
        arguments("one-answer", ANSWER, ANSWER + "; " + ANSWER, "one bestmove"),
        arguments("unknown", "\"quit\":", "\"xyzzy\":", "Skip a line"),
        arguments("quit", "break", "pass", "Exit"),
        arguments("low-clock", ANSWER, "time.sleep(0.08); " + ANSWER, "for the whole game"),
        arguments("movetime", ANSWER, late.formatted("0.5"), "milliseconds"),
        arguments(
            "clock", ANSWER, "time.sleep(int(words[1]) / 60000); " + ANSWER, "btime North's"));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("wrongMessages")
  @Execution(ExecutionMode.CONCURRENT)
  void aWrongAnswerGetsItsHint(String id, String right, String wrong, String hint)
      throws IOException {
    CheckTimeouts punctual =
        new CheckTimeouts(AMPLE.startup(), AMPLE.move(), Duration.ofMillis(100));
    Finding finding = checkOnly(id, PythonStarter.with(right, wrong), punctual);
    assertThat(finding.status()).isEqualTo(Status.FAIL);
    assertThat(finding.hint()).contains(hint);
    assertThat(finding.lines()).isNotEmpty();
  }

  @Test
  void anEngineThatIsALittleLateOnEachMoveKeepsToALowClock() throws IOException {
    String late = "time.sleep(max(0, deadline - time.monotonic()) + 0.003); " + ANSWER;
    CheckTimeouts usual = new CheckTimeouts(AMPLE.startup(), AMPLE.move(), Duration.ofMillis(100));
    assertThat(checkOnly("low-clock", PythonStarter.with(ANSWER, late), usual).status())
        .isEqualTo(Status.PASS);
  }

  static Stream<Arguments> silences() {
    return Stream.of(
        arguments("uci", ", flush=True", "", "stays in a buffer"),
        arguments("uci", "send(\"uciok\")", "pass", "Answer uci with"),
        arguments("isready", "send(\"readyok\")", "pass", "readyok"),
        arguments("south", "return " + CHOICE, "time.sleep(30)", "Answer every go"));
  }

  @ParameterizedTest(name = "{0}: {3}")
  @MethodSource("silences")
  @Execution(ExecutionMode.CONCURRENT)
  void aSilenceGetsItsHint(String id, String right, String wrong, String hint) throws IOException {
    // Only the checks after uci need the engine to have started in time.
    Duration startup =
        switch (id) {
          case "uci" -> Duration.ofMillis(100);
          case "isready" -> Duration.ofMillis(1500);
          default -> AMPLE.startup();
        };
    CheckTimeouts brief = new CheckTimeouts(startup, Duration.ofMillis(300), Duration.ZERO);
    Finding finding = checkOnly(id, PythonStarter.with(right, wrong), brief);
    assertThat(finding.status()).isEqualTo(Status.FAIL);
    assertThat(finding.hint()).contains(hint);
  }

  @Test
  void everyFailureIsReportedWithItsExchange() throws IOException {
    String source =
        PythonStarter.with("if starved else", "if False else")
            .replace("if pit != move:", "if True:");
    List<Finding> findings = check(source.replace(CHOICE, "position.legal_moves()[0]"));
    assertThat(failed(findings)).contains("feeding", "laps").doesNotContain("fen", "quit");

    JsonObject json = JsonParser.parseString(Findings.json("e", findings)).getAsJsonObject();
    assertThat(json.get("passed").getAsBoolean()).isFalse();
    JsonObject laps =
        json.getAsJsonArray("checks")
            .get(findings.indexOf(find(findings, "laps")))
            .getAsJsonObject();
    assertThat(laps.get("section").getAsString()).isEqualTo("2.3");
    assertThat(laps.getAsJsonArray("sent").get(0).getAsString()).startsWith("position fen ");
    assertThat(laps.getAsJsonArray("received").get(0).getAsString()).startsWith("bestmove ");
  }

  @Test
  void whatIsOptionalOnlyWarns() throws IOException {
    List<Finding> findings = check(PythonStarter.with("\"id name \" + NAME", "'hello \\x1b[2J'"));
    assertThat(Checker.passed(findings)).isTrue();
    assertThat(findings)
        .filteredOn(finding -> finding.status() == Status.WARN)
        .extracting(Finding::id)
        .containsExactly("tactics-win", "name", "chatter", "info", "stop");
    assertThat(String.join("", Findings.text(find(findings, "chatter")))).doesNotContain("\u001b");
  }

  private Connector engine(String source) throws IOException {
    Files.writeString(dir.resolve("engine.py"), source);
    return (slot, limit) -> ProcessLink.start(List.of("python3", "-ES", "engine.py"), dir, reaper);
  }

  private List<Finding> check(String source) throws IOException {
    return Checker.check(engine(source), AMPLE, finding -> {});
  }

  private List<Finding> checkUpTo(String id, String source) throws IOException {
    List<Check> checks = Checker.checks();
    int last = checks.stream().map(Check::id).toList().indexOf(id);
    return Checker.run(
        checks.subList(0, last + 1), engine(source), AMPLE, EngineTreatment.PLAIN, finding -> {});
  }

  private Finding checkOnly(String id, String source, CheckTimeouts timeouts) throws IOException {
    try (Watchdog watchdog = Watchdog.start()) {
      EngineUnderTest session = new EngineUnderTest(engine(source), watchdog, timeouts);
      session.enableIsready();
      return Checker.checks().stream()
          .filter(check -> check.id().equals(id))
          .findFirst()
          .orElseThrow()
          .run(session);
    }
  }

  private static List<String> failed(List<Finding> findings) {
    return findings.stream().filter(each -> each.status() == Status.FAIL).map(Finding::id).toList();
  }

  private static Finding find(List<Finding> findings, String id) {
    return findings.stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }
}
