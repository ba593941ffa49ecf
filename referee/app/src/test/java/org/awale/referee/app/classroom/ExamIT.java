package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a graded run tells the teacher, and keeps from the students. */
@Tag("full")
class ExamIT {
  /** It notes every position that it is sent, and tells them all when it crashes in round 3. */
  private static final String TELLTALE =
      """
      import subprocess, sys
      engine = subprocess.Popen([sys.executable, "honest.py"], stdin=subprocess.PIPE, text=True)
      seen = []
      for line in sys.stdin:
          if line.startswith("position") and (not seen or seen[-1] == "ucinewgame\\n"):
              seen.append(line)
          elif line == "ucinewgame\\n":
              seen.append(line)
          if seen.count("ucinewgame\\n") == 5 and line.startswith("go"):
              engine.kill()
              sys.exit("".join(seen))
          print(line, end="", file=engine.stdin, flush=True)
      """;

  @TempDir Path dir;

  @Test
  void whatStudentsReadHasNeitherTheSecretNorTheOpeningsOfLaterRounds() throws IOException {
    Arena arena = exam().set("rounds", 4);
    arena.write("entries/ama/engine.py", Starter.PYTHON.text());
    arena.write("entries/spy/honest.py", Starter.PYTHON.text());
    arena.write("entries/spy/tell.py", TELLTALE);
    arena.write("entries/spy/engine.json", "{\"command\": [\"python3\", \"tell.py\"]}");
    arena.run().succeeded();
    InProcess.run(dir, "report", "out", "--public", "public.html").succeeded();

    String spy = Awale.read(arena.out().resolve("feedback/spy.txt"));
    String page = Awale.read(dir.resolve("public.html"));
    String all = spy + page + Awale.read(arena.out().resolve("feedback/ama.txt"));
    assertThat(spy).contains("Round 3, against rung", "only your teacher has");
    long secret = Long.parseLong(arena.sql("SELECT value FROM settings WHERE key = 'seed'").get(0));
    assertThat(all.contains(String.valueOf(secret))).isFalse();
    for (GameRecord game : arena.games()) {
      String opening = game.moves().substring(0, game.openingPlies());
      if (game.key().round() == 1) {
        assertThat(page.contains(game.moves())).isTrue();
        continue;
      }
      Position position = new Game(Rules.DEFAULT, game.start()).play(opening).position();
      assertThat(List.of(opening, position.toString())).noneMatch(all::contains);
      if (game.notes().size() > 30) {
        assertThat(page.contains(game.moves().substring(opening.length() + 10))).isTrue();
      }
    }
  }

  @Test
  void ourOwnEngineAndAStarterAreFlaggedInTheIntakeAndTheGrades() throws IOException {
    Arena arena = exam().set("sandbox", "off").set("maxPlies", 10);
    Path jar = Awale.ROOT.resolve("engine/target/awale-engine.jar");
    arena.write("entries/ama/engine.py", Starter.PYTHON.text());
    arena.write("entries/bea/engine.py", Starter.PYTHON.text() + "\nMINE = 1\n");
    Files.copy(jar, dir.resolve("entries/cheat.jar"));
    arena.write("entries/wrapper/run.sh", "exec '" + Awale.JAVA + "' -jar '" + jar + "'\n");
    arena.write("entries/wrapper/engine.json", "{\"command\": [\"sh\", \"run.sh\"]}");

    assertThat(arena.run().succeeded().err()).contains("built-in engine: cheat, wrapper");
    assertThat(column(arena, "intake.csv", "status"))
        .containsEntry("cheat", "built-in engine")
        .containsEntry("wrapper", "built-in engine")
        .containsEntry("bea", "plays");
    assertThat(column(arena, "grades.csv", "remark"))
        .isEqualTo(
            Map.of(
                "ama",
                "untouched starter",
                "bea",
                "",
                "cheat",
                "built-in engine",
                "wrapper",
                "built-in engine"));
    assertThat(InProcess.run(dir, "grades", "out").succeeded().out())
        .containsPattern("cheat .* built-in engine");
  }

  private Arena exam() {
    Arena arena =
        new Arena(dir)
            .set("submissions", "entries")
            .set("format", "ladder")
            .set("concurrency", 1)
            .set("grading", Map.of("rungs", Map.of("rung", 100)));
    arena.enter(Map.of("name", "rung", "builtin", "greedy"));
    return arena;
  }

  private static Map<String, String> column(Arena arena, String file, String column)
      throws IOException {
    return ReleasedFiles.csv(arena.out().resolve(file)).stream()
        .filter(row -> !row.get("name").isEmpty())
        .collect(Collectors.toMap(row -> row.get("name"), row -> row.get(column)));
  }
}
