package org.awale.referee.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Bots;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** CodinGame's bots, and engines that cannot be told the rules, through the commands. */
@Tag("full")
class BotsAndHouseRulesIT {
  private static final String BOT = "python3 -ES bot.py";

  /** Its start takes longer than any move may. */
  private static final String SLOW_STARTER = "import time; time.sleep(0.4)\n" + Bots.FROM_THE_START;

  /** Speaks the protocol, has no options, and knows only the usual grand slam. */
  private static final String USUAL_ENGINE =
      """
      import sys
      for line in sys.stdin:
          words = line.split()
          if words[0] == "position":
              pits, side = [4] * 12, 0
              for move in words[3] if len(words) > 3 else "":
                  origin = pit = "ABCDEFabcdef".index(move)
                  hand, pits[pit], side = pits[pit], 0, 1 - side
                  while hand:
                      pit = (pit + 1) % 12
                      if pit != origin:
                          pits[pit], hand = pits[pit] + 1, hand - 1
                  after = pits[:]
                  while pit // 6 == side and after[pit] in (2, 3):
                      after[pit], pit = 0, pit - 1
                  pits = after if sum(after[6 * side:][:6]) else pits
          elif words[0] == "go":
              fed = sum(pits[6 - 6 * side:][:6])
              legal = [p for p in range(6 * side, 6 * side + 6) if pits[p] > (0 if fed else 5 - p % 6)]
              print("bestmove", "ABCDEFabcdef"[legal[-1]], flush=True)
          elif words[0] in ("uci", "isready"):
              print("uciok" if words[0] == "uci" else "readyok", flush=True)
      """;

  @TempDir Path dir;

  @Test
  void aBotPlaysAMatchFromTheStartWithItsStartOffTheClock() throws IOException {
    Files.writeString(dir.resolve("bot.py"), SLOW_STARTER);

    String said =
        run(
            "match",
            BOT,
            "builtin:greedy",
            "--protocol-a",
            "codingame",
            "--rules",
            "codingame",
            "--tc-a",
            "movetime=250",
            "--rounds",
            "1",
            "--out",
            "out");

    assertThat(said).contains("from the start position").doesNotContain("forfeit");
    assertThat(openingPlies()).containsExactly(0, 0);
    assertThat(run("replay", "out", "1-bot-greedy"))
        .contains("> 4 4 4 4 4 4 4 4 4 4 4 4", "< 5 a comment", "those of the stored game");
  }

  @Test
  void aBotGetsOpeningsThatAreNamed() throws IOException {
    Files.writeString(dir.resolve("bot.py"), Bots.with("first = True", "first = False"));

    run(
        "match",
        BOT,
        "builtin:greedy",
        "--protocol",
        "codingame",
        "--openings",
        "builtin:balanced",
        "--rounds",
        "1",
        "--out",
        "out");

    assertThat(openingPlies()).hasSize(2).allMatch(plies -> plies > 0);
  }

  @Test
  void aClassOfBotsGetsTheSitesTimeInPlaceOfAShortClock() throws IOException {
    submit("ama/bot.py", Bots.FROM_THE_START);
    submit("lena/bot.py", Bots.with("legal[-1]", "7"));
    writeClass(
        "\"protocol\": \"codingame\", \"rules\": \"codingame\", \"timeControl\": \"1+0.01\", \"marginMs\": 5000");

    String said = run("run", "class.json", "--out", "out");

    assertThat(said)
        .contains(
            "2 built, 1 started",
            "lena: It answered \"7 a comment\"",
            "at movetime=100, from the start position");
    assertThat(said).doesNotContain("ama forfeits");
  }

  @Test
  void aBotThatCannotStartWinsNothing() throws IOException {
    submit("ama/bot.py", "1 / 0\n" + Bots.FROM_THE_START);
    submit("lena/bot.py", "2 / 0\n" + Bots.FROM_THE_START);
    writeClass("\"protocol\": \"codingame\"");

    assertThat(run("run", "class.json", "--out", "out"))
        .containsPattern("ama +2 +0 +0 +2 ")
        .containsPattern("lena +2 +0 +0 +2 ")
        .contains("Endings: 2 no-start.");
  }

  @Test
  void noStudentSkipsTheSecretOpeningsByTheirOwnEngineJson() throws IOException {
    submit("ama/bot.py", Bots.FROM_THE_START);
    submit("ama/engine.json", "{\"protocol\": \"codingame\"}");
    writeClass(
        """
        "format": "ladder", "maxPlies": 40, "grading": {"rungs": {"random": 100}},
        "engines": [{"name": "random", "builtin": "random", "timeControl": "depth=1"}]""");

    run("run", "class.json", "--out", "out");

    assertThat(openingPlies()).containsExactly(16, 16);
  }

  @Test
  void checkNamesABotThatLacksTheKeyAndOneThatDoesNotFeed() throws IOException {
    Files.writeString(dir.resolve("bot.py"), Bots.FROM_THE_START);
    assertThat(InProcess.run(dir, "check", BOT).out()).contains("FAIL", "--protocol codingame");
    assertThat(run("check", BOT, "--protocol", "codingame", "--margin-ms", "5000"))
        .contains("PASSED: 5 passed");

    Files.writeString(
        dir.resolve("bot.py"), Bots.with("(0 if sum(board[6:]) else 5 - pit)]", "0][:1]"));
    assertThat(InProcess.run(dir, "check", BOT, "--protocol", "codingame").out())
        .contains("FAIL", "that pit does not feed it");
  }

  @Test
  void aCommandThatPlaysForbiddenMovesIsRefusedBeforeAnythingIsStored() throws IOException {
    Files.writeString(dir.resolve("old.py"), USUAL_ENGINE);

    Awale.Ended refused =
        InProcess.run(
            dir,
            "match",
            "python3 -ES old.py",
            "builtin:greedy",
            "--rules",
            "awari",
            "--out",
            "out");

    assertThat(refused.failedWith(2))
        .contains("\"old\"", "grandSlam=forbidden", "the option GrandSlam");
    assertThat(dir.resolve("out/tournament.db")).doesNotExist();
  }

  @Test
  void aStudentsEngineThatPlaysForbiddenMovesIsNamedAndStopsNobody() throws IOException {
    submit("ama/engine.py", USUAL_ENGINE);
    submit("lena/engine.py", USUAL_ENGINE + "# Her own.\n");
    writeClass("\"rules\": \"awari\", \"timeControl\": \"depth=1\"");

    String said = run("run", "class.json", "--out", "out");

    assertThat(said)
        .contains("\"ama\" offers no option that sets grandSlam=forbidden", "2/2 games");
  }

  private String run(String... arguments) {
    Awale.Ended ended = InProcess.run(dir, arguments).succeeded();
    return ended.err() + ended.out();
  }

  private void submit(String path, String source) throws IOException {
    Path file = dir.resolve("entries").resolve(path);
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(file, source);
  }

  private void writeClass(String keys) throws IOException {
    Files.writeString(
        dir.resolve("class.json"),
        "{\"submissions\": \"entries\", \"sandbox\": \"off\", " + keys + "}");
  }

  private List<Integer> openingPlies() throws IOException {
    return Pattern.compile("\"openingPlies\": ?(\\d+)")
        .matcher(Files.readString(dir.resolve("out/results.json")))
        .results()
        .map(found -> Integer.parseInt(found.group(1)))
        .toList();
  }
}
