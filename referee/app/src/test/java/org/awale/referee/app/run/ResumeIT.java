package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.Remote;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeIT {
  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void makeArena() {
    arena = new Arena(dir).set("maxPlies", 20);
    arena.enter("alpha", "good");
    arena.enter("beta", "noisy");
  }

  @Test
  void aRebuiltEngineIsRefusedUntilItIsReplaced() {
    String source = Awale.read(arena.script());
    arena.write("my bot/bot.py", source);
    arena.enter(
        Map.of(
            "name", "bot", "dir", "my bot", "command", arena.scripted().get(0) + " bot.py null"));
    arena.run().succeeded();
    List<GameRecord> others =
        arena.games().stream().filter(game -> game.evidence().isEmpty()).toList();
    arena.write("my bot/bot.py", source.replace("\"0000\"", "move"));

    assertThat(arena.run().failedWith(2)).contains("\"bot\" (file bot.py)", "--replace bot");
    arena.run("--replace", "bot").succeeded();

    assertThat(arena.games())
        .hasSize(6)
        .containsAll(others)
        .allMatch(game -> game.evidence().isEmpty());
    assertThat(arena.out().resolve("logs")).isEmptyDirectory();
    assertThat(arena.sql("SELECT count(*) FROM replaced_games")).containsExactly("4");
  }

  @Test
  void anEngineThatIsRebuiltDuringTheRunPlaysNoMore() {
    arena.write("bot.sh", "echo '# rebuilt' >> bot.sh; exit 1\n");
    arena.enter(Map.of("name", "bot", "command", "sh bot.sh"));

    assertThat(arena.set("concurrency", 1).set("rounds", 2).run().failedWith(1))
        .contains("changed during the run", "--replace bot");
    assertThat(arena.gamesOf("bot")).hasSize(1);
    assertThat(arena.games()).hasSize(5);
    assertThat(arena.results().getAsJsonArray("games")).hasSize(5);
  }

  @Test
  void aRebuildThatNoFreshProcessMeetsStillFailsTheRun() {
    arena.write(
        "bot.sh",
        "echo '# rebuilt' >> bot.sh; exec "
            + String.join(" ", arena.scripted("good").stream().map(ShellWords::quote).toList())
            + "\n");
    arena.enter(Map.of("name", "bot", "command", "sh bot.sh"));

    assertThat(arena.set("concurrency", 1).run().failedWith(1))
        .contains("changed during the run", "as it was before", "--replace bot");
    assertThat(arena.results().getAsJsonArray("games")).hasSize(6);
  }

  @Test
  void anSprtStopsItselfAndResumes() {
    String[] match = {
      "match",
      "builtin:greedy",
      "builtin:random",
      "--tc",
      "depth=1",
      "--sprt",
      "0,50",
      "--out",
      "out",
      "--concurrency",
      "1",
      "--rounds",
      "2"
    };
    assertThat(InProcess.run(dir, match).succeeded().out()).contains("inconclusive");
    match[match.length - 1] = "1000";

    Awale.Ended decided = InProcess.run(dir, match).succeeded();
    assertThat(decided.out()).contains("H1 accepted");
    assertThat(decided.err()).contains("LLR");
    List<GameRecord> games = arena.games();
    assertThat(games).hasSizeBetween(6, 400);
    assertThat(arena.results().getAsJsonObject("sprt").get("llr").getAsDouble())
        .isGreaterThan(2.94);
    assertThat(InProcess.run(dir, match).succeeded().out()).isEqualTo(decided.out());
    assertThat(arena.games()).isEqualTo(games);
  }

  @Test
  void anEngineOnThePathIsHashed() {
    Path program = arena.write("bin/bot", "#!/bin/sh\nexit 1\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    arena.enter(Map.of("name", "bot", "command", "bot"));
    List<String> run =
        new ArrayList<>(
            List.of("env", "PATH=" + program.getParent() + ":" + System.getenv("PATH")));
    run.addAll(arena.command());
    Awale.start(dir, run).end().succeeded();

    arena.write("bin/bot", "#!/bin/sh\nexit 2\n");
    assertThat(Awale.start(dir, run).end().failedWith(2)).contains("\"bot\" (file bot)");
  }

  @Test
  void aFileThatAnOptionNamesIsFoundBesideTheTournamentAndHashed() {
    arena.write("my.net", "no network");
    arena.enter(Map.of("builtin", "awale", "options", Map.of("EvalFile", "my.net")));
    assertThat(arena.set("concurrency", 1).run().succeeded().err())
        .contains("says of its options: EvalFile is unchanged")
        .doesNotContain("is not a file");

    arena.write("my.net", "another");
    assertThat(arena.run().failedWith(2)).contains("\"awale\" (file my.net)");
  }

  @Test
  void dataThatChangesDuringTheRunIsPointedOut() {
    arena.write("weights.bin", "1");
    arena.enter(
        Map.of("name", "bot", "command", List.of("sh", "-c", "echo 2 >> $0", "weights.bin")));
    assertThat(arena.set("concurrency", 1).run().succeeded().err())
        .containsOnlyOnce("\"weights.bin\" of the entry \"bot\" changed");
  }

  @Test
  void aTokenInACommandIsNotStored() throws IOException {
    InProcess.run(
            dir,
            "match",
            "env AWALE_TOKEN=s3cret false --token s3cret",
            "builtin:random",
            "--rounds",
            "1",
            "--out",
            "out")
        .succeeded();
    assertThat(arena.forfeitsOf("false")).hasSize(2);
    Remote.assertNowhereIn(arena.out(), "s3cret");
  }

  @Test
  void anSprtStopsWithoutAVerdictIfAnEngineDoesNotStart() {
    Awale.Ended run =
        InProcess.run(dir, "match", "builtin:random", "./olf", "--sprt", "0,50", "--out", "out");
    assertThat(run.failedWith(1)).contains("\"olf\" does not start", "was not found");
    assertThat(arena.results().getAsJsonObject("sprt").get("llr").getAsDouble()).isZero();
  }
}
