package org.awale.referee.app.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sequential tests whose verdict could mislead. */
@Tag("full")
class SprtVerdictsIT {
  private static final String ENGINE =
      Awale.JAVA
          + " -XX:TieredStopAtLevel=1 -jar "
          + ShellWords.quote(Awale.ROOT.resolve("engine/target/awale-engine.jar").toString());

  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void makeArena() {
    arena = new Arena(dir);
  }

  @Test
  void aForfeitThatRepeatsWithItsOpeningCountsOnce() {
    arena.write("openings.txt", "DfCaBd\nBbEfEc\nDfDdFc\nFbCeFc\nBbDeEa\n");
    arena.write("flaky.sh", "sed -u '/moves DfCaBd/Q' | " + ENGINE + " --player classic\n");

    String out =
        InProcess.run(
                dir,
                "match",
                "sh flaky.sh",
                ENGINE + " --player random",
                "--tc",
                "depth=2",
                "--openings",
                "openings.txt",
                "--sprt",
                "0,50",
                "--rounds",
                "15",
                "--concurrency",
                "1",
                "--out",
                "out")
            .succeeded()
            .out();

    assertThat(out).contains("[1, 0, 0, 0, 4]", "Elo +240.8", "inconclusive");
  }

  @Test
  void aBaselineThatOftenCrashesStopsTheTestWithoutAVerdict() {
    List<String> good = arena.scripted("good");
    arena.write(
        "crashing.sh", "sed -u '/ moves [ABC].\\{16,\\}/Q' | " + String.join(" ", good) + "\n");
    arena.enter(Map.of("name", "new", "command", good));
    arena.enter(Map.of("name", "old", "command", "sh crashing.sh"));
    arena.set("sprt", Map.of("elo0", 0, "elo1", 50)).set("rounds", 200).set("maxPlies", 20);

    Awale.Ended run = arena.run();

    run.failedWith(1);
    assertThat(run.out())
        .containsPattern("would rest on forfeits. \"old\" lost [0-9]+ games by crash. Mend")
        .doesNotContain("accepted");
    assertThat(arena.results().get("sprt").toString()).contains("\"result\":\"inconclusive\"");
    assertThat(arena.run("--sprt-exit-code").failedWith(4)).contains("The test is over");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit 1", "echo bestmove Z"})
  void aBaselineThatNeverMovesStopsTheTestWithoutAVerdict(String atGo) {
    arena.write(
        "old.sh",
        "while read -r w r; do case $w in uci) echo uciok;; isready) echo readyok;; go) "
            + atGo
            + ";; esac; done\n");
    String[] match = {
      "match",
      String.join(" ", arena.scripted("good")),
      "sh old.sh",
      "--tc",
      "depth=1",
      "--sprt",
      "0,300",
      "--out",
      "out"
    };

    assertThat(InProcess.run(dir, match).failedWith(1)).contains("\"old\" never makes a move");
    InProcess.run(dir, match).failedWith(1);

    assertThat(arena.results().get("sprt").toString())
        .contains("\"pairs\":[0,0,0,0,0]", "\"result\":\"inconclusive\"");
  }

  @Test
  void theSameFolderRefusesTheEnginesTheOtherWayRound() {
    match("builtin:greedy", "builtin:random").succeeded();

    assertThat(arena.results().get("sprt").toString())
        .contains("\"tested\":\"greedy\",\"baseline\":\"random\"");
    assertThat(match("builtin:random", "builtin:greedy").failedWith(2))
        .contains("the stored test is of \"greedy\" against \"random\"");
  }

  private Awale.Ended match(String first, String second) {
    return InProcess.run(
        dir,
        "match",
        first,
        second,
        "--tc",
        "depth=1",
        "--sprt",
        "0,50",
        "--rounds",
        "2",
        "--concurrency",
        "1",
        "--out",
        "out");
  }
}
