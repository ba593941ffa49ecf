package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a run keeps of its engines' options and stderr. */
@Tag("full")
class EngineOptionsIT {
  @TempDir Path dir;

  @Test
  void optionsThatDidNotTakeAreNamedOnStderrAndInEveryLaterResult() {
    Arena arena = new Arena(dir).set("maxPlies", 8);
    arena.write("bad.nn", "no network");
    arena.enter(
        Map.of(
            "name",
            "dev",
            "builtin",
            "awale",
            "options",
            Map.of("Hash", -16, "EvalFile", "bad.nn", "Rules", "abapa")));
    arena.enter(Map.of("name", "base", "builtin", "awale", "options", Map.of("Hash", 16)));

    assertThat(arena.run("--debug").succeeded().err())
        .containsOnlyOnce("\"-16\" for the option \"Hash\", which takes a whole number from 1 to")
        .containsOnlyOnce("\"Rules\": the referee sets that to awale")
        .containsOnlyOnce("EvalFile is unchanged");
    assertThat(Awale.read(arena.out().resolve("logs/1-dev-base.transcript")))
        .contains("Hash value 16")
        .doesNotContain("-16", "value abapa");

    InProcess.run(dir, "merge", "out", "--out", "merged").succeeded();
    assertThat(InProcess.run(dir, "report", "merged").succeeded().out())
        .contains("Warnings about options:", "\"dev\" says of its options: EvalFile is unchanged");
    Map<String, List<String>> warned = new TreeMap<>();
    for (JsonElement row : arena.results().getAsJsonArray("standings")) {
      warned.put(
          row.getAsJsonObject().get("name").getAsString(),
          row.getAsJsonObject().getAsJsonArray("warnings").asList().stream()
              .map(warning -> warning.getAsJsonObject().get("option").getAsString())
              .toList());
    }
    assertThat(warned)
        .isEqualTo(Map.of("base", List.of(), "dev", List.of("EvalFile", "Hash", "Rules")));
  }

  @Test
  void debugKeepsStderrFromTheFirstLineToTheLastUpToItsLimit() {
    Arena arena = new Arena(dir).set("maxPlies", 8).set("openings", "none").set("concurrency", 1);
    String engine =
        arena.scripted("good").stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    arena.enter(
        Map.of(
            "name",
            "talker",
            "command",
            List.of(
                "sh",
                "-c",
                "printf 'h\\303\\251llo\\033[2J\\n' >&2; " + engine + "; printf goodbye >&2")));
    arena.enter("flood", "stderr", "6");

    arena.run("--debug").succeeded();

    String both =
        Awale.read(arena.out().resolve("logs/1-talker-flood.transcript"))
            + Awale.read(arena.out().resolve("logs/1-flood-talker.transcript"));
    assertThat(
            both.lines().filter(line -> !line.contains("eeee")).collect(Collectors.joining("\n")))
        .containsOnlyOnce("! h\u00e9llo")
        .containsOnlyOnce("! goodbye")
        .contains("the limit is 4 MiB")
        .doesNotContain("\u001b");
    assertThat(both.length()).isBetween(7 << 20, 9 << 20);
  }
}
