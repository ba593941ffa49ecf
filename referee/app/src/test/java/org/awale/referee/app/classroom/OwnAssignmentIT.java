package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of docs/teacher/own-assignment.md, with the files that the guide prints. */
@Tag("full")
class OwnAssignmentIT {
  private static final String HARNESS = "class/harness/";

  private final String guide = Awale.read(Awale.ROOT.resolve("docs/teacher/own-assignment.md"));
  private final List<String> files =
      Pattern.compile("(?s)```\\w+\n(.*?)```")
          .matcher(guide)
          .results()
          .map(block -> block.group(1))
          .toList();
  private final String agent = files.get(0);
  private final String board = files.get(1);
  private final String main = files.get(2);

  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void followTheGuide() {
    String init =
        guide.lines().filter(line -> line.contains("$ awale init")).findFirst().orElseThrow();
    InProcess.run(dir, init.replace("$ awale", "").strip().split(" ")).succeeded();
    arena = new Arena(dir).set("submissions", "entries").set("harness", HARNESS);
    arena.set("format", "ladder").set("maxPlies", 20).set("timeControl", "movetime=5000");
    arena.enter(Map.of("name", "greedy", "builtin", "greedy"));
    arena.write(HARNESS + "board.py", board);
    arena.write(HARNESS + "main.py", main);
    arena.write(HARNESS + "engine.json", files.get(3));
    arena.write("entries/ama.py", agent);
    arena.write("entries/bea/hw3/agent (2).py", agent.replace("max", "min"));
    arena.write("entries/bea/hw3/board.py", "raise SystemExit('edited')");
    arena.write("entries/chidi/my_bot.py", agent);
  }

  @Test
  void theClassPlaysAndAnEditOfTheHarnessIsANewVersionOfEveryEntry() {
    Awale.Ended run = arena.run().succeeded();

    assertThat(guide.lines().filter(line -> line.matches(" +(3 submissions|chidi:).*")))
        .hasSize(2)
        .allSatisfy(line -> assertThat(run.err()).contains(line.strip()));
    for (String student : List.of("ama", "bea")) {
      assertThat(arena.gamesOf(student)).hasSize(2);
      assertThat(arena.forfeitsOf(student)).isEmpty();
    }
    assertThat(arena.out().resolve("sources/python/submissions/bea").toFile().list())
        .containsExactly("agent.py");

    arena.write(HARNESS + "board.py", board + "# edited\n");
    assertThat(arena.run().failedWith(2)).contains("the harness has changed", "3 submissions");
    assertThat(arena.run("--replace-changed").succeeded().err()).contains("again: ama, bea, chidi");
  }

  @Test
  void aDryRunFindsAnAgentThatFailsWhenAGameBegins() {
    arena.write(
        HARNESS + "main.py",
        main.replace("agent = Agent()", "")
            .replace("serve(choose_move)", "serve(choose_move, Agent)"));
    arena.write(
        "entries/ama.py", agent + "    def __init__(self):\n        raise ValueError('no book')\n");

    assertThat(arena.run("--dry-run").succeeded().out())
        .contains("2 built, 1 started", "ValueError: no book");
  }

  @Test
  void aHarnessThatStartsForNobodyStoresNothing() {
    arena.write(HARNESS + "main.py", main.replace("import Board", "import Bord"));

    assertThat(arena.run().failedWith(2)).contains("none of the 3 submissions", "Bord");
    assertThat(arena.out().resolve("tournament.db")).doesNotExist();
  }

  @Test
  void aHarnessAmongTheSubmissionsOrAroundThemIsRefused() throws IOException {
    Files.move(dir.resolve(HARNESS), dir.resolve("entries/harness"));

    assertThat(arena.set("harness", "entries/harness").run().failedWith(2))
        .contains("lies among the submissions");
    assertThat(arena.set("harness", ".").run().failedWith(2)).contains("a folder of its own");
    assertThat(arena.out()).doesNotExist();
  }

  @Test
  void aMatchTakesTheClasssFileAndItsGamesCanBePlayedAgain() {
    String match =
        "match entries/ama.py builtin:greedy --tournament class/tournament.json --rounds 1 --margin-ms 9000 --out out";

    assertThat(InProcess.run(dir, match.split(" ")).succeeded().out())
        .contains("maxPlies=240", "1+0.01");
    assertThat(arena.forfeitsOf("ama")).isEmpty();
    assertThat(InProcess.run(dir, "replay", "out", "1", "ama", "greedy").succeeded().err())
        .contains("It ended")
        .doesNotContain("has changed", "no-start");
  }
}
