package org.awale.referee.app.shards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.TunableEngine;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.tournament.store.TournamentReader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submits only to the Slurm of {@code .ci/start-slurm}, never to a cluster that is in real use. */
@Tag("full")
class SlurmIT {
  private static final Path CONFIGURATION = Path.of("/run/awale-slurm/slurm.conf");
  private static final Pattern JOB = Pattern.compile("Submitted job (?:array )?([0-9]+)");

  private final List<String> jobs = new ArrayList<>();
  private Path dir;
  private Arena arena;

  @BeforeEach
  void enter(@TempDir Path scratch) throws IOException {
    dir = Files.createDirectory(scratch.resolve("it's \"50\" $(touch x) `y` #*"));
    arena = new Arena(dir).set("rounds", 4);
    arena.enter("alpha", "good");
  }

  @AfterEach
  void cancel() {
    jobs.forEach(job -> onSlurm(List.of("scancel", job)));
  }

  @Test
  void aTournamentRunsAsAnArraySurvivesARequeuedTaskAndMergesByItself() {
    assumeSlurm();
    // It hangs in the third game of task 2, unless that task has been requeued.
    arena.write(
        "gate.sh",
        """
        while read -r line; do
          [ "$line" = ucinewgame ] && games=$((games + 1))
          [ "$SLURM_ARRAY_TASK_ID/$games/$SLURM_RESTART_COUNT" = 2/3/ ] && [ "${line%% *}" = go ] &&
            : >thinking && sleep 300
          echo "$line"
        done | "$@"
        """);
    List<String> gated = new ArrayList<>(List.of("sh", "gate.sh"));
    gated.addAll(arena.scripted("good"));
    arena.enter(Map.of("name", "beta", "command", gated));

    submit("--partition", "games", "--account", "oware", "--time", "10");
    await().atMost(Awale.PATIENCE).until(() -> arena.isThinking() && gamesOfTask(2).size() == 2);
    List<GameRecord> beforeRequeue = gamesOfTask(2);
    for (String job : jobs) {
      assertThat(onSlurm(List.of("scontrol", "show", "job", job)).out())
          .contains("Partition=games", "Account=oware", "TimeLimit=00:10:00");
    }
    assertThat(arena.out().resolve("results.json")).doesNotExist();
    onSlurm(List.of("scontrol", "requeue", jobs.get(0) + "_2")).succeeded();

    assertThat(endOfMerge()).isEqualTo("COMPLETED");
    assertThat(arena.games())
        .hasSize(8)
        .containsAll(beforeRequeue)
        .allMatch(game -> game.evidence().isEmpty());
    assertThat(arena.results().getAsJsonArray("games")).hasSize(8);
    assertThat(log("shard-2.log")).contains("REQUEUE", "2 games left of 4");
    assertThat(log("merge.log")).contains("t: 8 games");

    assertThat(slurm("--tasks", "3").failedWith(2)).contains("Resume with --tasks 2");
    arena.set("seed", 2);
    assertThat(slurm("--tasks", "2").failedWith(2)).contains("\"seed\" was 1 and is now 2");
  }

  @Test
  void theMergeSaysWhatATaskLeftOutAndTheSameCommandResumes() {
    assumeSlurm();
    arena.enter("beta", "good");
    submit("--sbatch=--array=1");

    assertThat(endOfMerge()).isEqualTo("FAILED");
    assertThat(log("merge.log")).contains("shard 2/2 lacks 4 games");
    List<GameRecord> first = arena.games();

    submit();
    assertThat(endOfMerge()).isEqualTo("COMPLETED");
    assertThat(arena.games()).hasSize(8).containsAll(first);

    arena.edit("beta", "good", "2");
    submit("--replace", "beta");
    assertThat(endOfMerge()).isEqualTo("COMPLETED");
    assertThat(arena.games()).hasSize(8).doesNotContainAnyElementsOf(first);
  }

  @Test
  void aPassedArrayThrottlesTheShardsAndLeavesTheMergeOneJob() {
    assumeSlurm();
    arena.enter("beta", "good");
    submit("--sbatch=--array=1-2%1", "--array-size", "1");

    assertThat(endOfMerge()).isEqualTo("COMPLETED");
    assertThat(jobs).hasSize(3);
    assertThat(shown(jobs.get(1))).contains("ArrayTaskId=1 ", "ArrayTaskThrottle=1");
    assertThat(shown(jobs.get(2))).contains("awale-merge").doesNotContain("ArrayTaskId");
    assertThat(log("shard-1+1.log")).contains("4 games");
    assertThat(arena.games()).hasSize(8);
  }

  @Test
  void moreTasksThanMaxArraySizeAllowsBecomeSeveralArrays() {
    assumeSlurm();
    arena.enter("beta", "good");

    assertThat(slurm("--tasks", "1002", "--array-size", "1002", "--sbatch=--hold").failedWith(1))
        .contains("Invalid job array specification", "--array-size");
    String out = slurm("--tasks", "1002", "--sbatch=--hold").succeeded().out();
    JOB.matcher(out).results().map(job -> job.group(1)).forEach(jobs::add);

    assertThat(jobs).hasSize(3);
    assertThat(shown(jobs.get(0))).contains("ArrayTaskId=1-1000 ");
    assertThat(shown(jobs.get(1))).contains("ArrayTaskId=1-2 ");
    assertThat(shown(jobs.get(2))).contains("afterany:" + jobs.get(0), "afterany:" + jobs.get(1));
  }

  @Test
  void aPassedArrayNamesShardsWhicheverArrayTheyAreIn() {
    arena.enter("beta", "good");

    String[] scripts =
        slurm("--tasks", "2500", "--sbatch=--arr=1-5:2,999-1001,2500%10", "--dry-run")
            .succeeded()
            .out()
            .split("# ---- .*\n", -1);

    assertThat(scripts).hasSize(5);
    assertThat(scripts[1]).contains("#SBATCH --array=1,3,5,999-1000%10\n");
    assertThat(scripts[2]).contains("#SBATCH --array=1%10\n");
    assertThat(scripts[3]).contains("#SBATCH --array=500%10\n");
    assertThat(scripts[4]).contains("awale-merge").doesNotContain("--arr");
    Awale.start(dir, List.of("env", "SLURM_ARRAY_TASK_ID=500", "sh", "-c", scripts[3]))
        .end()
        .succeeded();
    assertThat(arena.out().resolve("shards").toFile().list()).containsExactly("2500-of-2500");
    for (String array : List.of("--array=0-1", "--array=1-3", "--array")) {
      assertThat(refusal("--out", "out", "--sbatch=" + array))
          .contains("must name shards from 1 to 2");
    }
  }

  /** The node runs only some of the tasks at once, and the test needs few of its rounds. */
  @Test
  void anSprtStopsEarlyWithTheVerdictOfOneRun(@TempDir Path alone) {
    assumeSlurm();
    TunableEngine.buildIn(dir);
    arena = new Arena(alone).set("sprt", "0,30");
    arena.enter(Map.of("name", "dev", "command", List.of(dir.resolve("e").toString())));
    arena.enter(
        Map.of(
            "name",
            "base",
            "command",
            List.of(dir.resolve("e").toString()),
            "options",
            Map.of("Alpha", 60)));
    arena.run().succeeded();
    JsonObject unsharded = arena.results().getAsJsonObject("sprt");
    dir = alone;
    assertThat(arena.out().toFile().renameTo(alone.resolve("unsharded").toFile())).isTrue();

    String out = slurm("--tasks", "40", "--sbatch=--array=1-40%2").succeeded().out();
    JOB.matcher(out).results().map(job -> job.group(1)).forEach(jobs::add);

    assertThat(endOfMerge()).isEqualTo("COMPLETED");
    assertThat(unsharded.get("result").getAsString()).isEqualTo("H1");
    assertThat(arena.results().getAsJsonObject("sprt")).isEqualTo(unsharded);
    assertThat(arena.games()).hasSizeLessThan(10_000);
    assertThat(shown(jobs.get(0))).contains("JobState=CANCELLED");
    assertThat(arena.out().resolve("shards/40-of-40")).doesNotExist();
  }

  @Test
  void passesOnWhatSlurmRefuses() {
    assumeSlurm();
    arena.enter("beta", "good");

    assertThat(slurm("--tasks", "2", "--partition", "nowhere").failedWith(1))
        .contains("invalid partition");
  }

  @Test
  void aDryRunPrintsScriptsThatWorkAndWritesNothing() {
    arena.enter("beta", "good");

    String printed = slurm("--tasks", "2", "--time", "1:30:00", "--dry-run").succeeded().out();

    assertThat(arena.out()).doesNotExist();
    String[] scripts = printed.split("# ---- .*\n", -1);
    assertThat(scripts[1]).contains("#SBATCH --array=1-2\n", "#SBATCH --time=1:30:00\n");
    for (String task : List.of("1", "2")) {
      Awale.start(dir, List.of("env", "SLURM_ARRAY_TASK_ID=" + task, "sh", "-c", scripts[1]))
          .end()
          .succeeded();
    }
    Awale.start(dir, List.of("sh", "-c", scripts[2])).end().succeeded();
    assertThat(arena.games()).hasSize(8);
    assertThat(dir.resolve("x")).doesNotExist();
  }

  @Test
  void refusesWhatCannotRunOnACluster() {
    arena.enter(Map.of("name", "laptop", "dialIn", "0", "token", "secret"));

    assertThat(refusal("--out", "out")).contains("\"laptop\" dials in");
    assertThat(refusal("--out", "out", "--account", "a\ntouch x"))
        .contains("cannot be passed to sbatch");
    assertThat(refusal("--out", "50%j")).contains("a path with %");
    arena.set("format", "swiss");
    assertThat(refusal("--out", "out")).contains("cannot be split");
  }

  private void assumeSlurm() {
    assumeTrue(
        Files.exists(CONFIGURATION) && onSlurm(List.of("scontrol", "ping")).status() == 0,
        "no Slurm is running: .ci/start-slurm starts one");
  }

  private void submit(String... flags) {
    String out =
        slurm(Stream.concat(Stream.of("--tasks", "2"), Stream.of(flags)).toArray(String[]::new))
            .succeeded()
            .out();
    JOB.matcher(out).results().map(job -> job.group(1)).forEach(jobs::add);
  }

  private Awale.Ended slurm(String... flags) {
    var unused = arena.command();
    List<String> command = new ArrayList<>(Awale.command("slurm", "t.json", "--out", "out"));
    command.addAll(List.of(flags));
    return onSlurm(command);
  }

  /** Returns why a dry run of two tasks is refused. */
  private String refusal(String... flags) {
    var unused = arena.command();
    List<String> words = new ArrayList<>(List.of("slurm", "t.json", "--tasks", "2", "--dry-run"));
    words.addAll(List.of(flags));
    return InProcess.run(dir, words.toArray(String[]::new)).failedWith(2);
  }

  private Awale.Ended onSlurm(List<String> command) {
    return Awale.start(
            dir,
            Stream.concat(Stream.of("env", "SLURM_CONF=" + CONFIGURATION), command.stream())
                .toList())
        .end();
  }

  private String shown(String job) {
    return onSlurm(List.of("scontrol", "show", "job", job)).succeeded().out();
  }

  private String endOfMerge() {
    List<String> ask =
        List.of(
            "squeue",
            "--noheader",
            "--states=all",
            "--format=%T",
            "--jobs=" + jobs.get(jobs.size() - 1));
    return await()
        .atMost(Awale.PATIENCE)
        .pollInterval(Duration.ofMillis(300))
        .until(
            () -> onSlurm(ask).out().strip(),
            state -> !state.matches("PENDING|RUNNING|COMPLETING"));
  }

  private List<GameRecord> gamesOfTask(int task) {
    List<GameRecord> games = new ArrayList<>();
    try (TournamentReader archive =
        TournamentReader.open(arena.out().resolve("shards/" + task + "-of-2"))) {
      archive.forEachGame(games::add);
    }
    return games;
  }

  private String log(String name) {
    return Awale.read(arena.out().resolve("slurm").resolve(name));
  }
}
