package org.awale.referee.app.cli.run;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Flags;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.run.ExamSecret;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.run.SandboxCheck;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.TournamentFile;
import org.awale.referee.tournament.shards.SharedFolder;
import org.awale.referee.tournament.slurm.Job;
import org.awale.referee.tournament.slurm.Sbatch;
import org.awale.referee.tournament.slurm.SlurmPlan;
import org.awale.referee.tournament.slurm.TaskArray;
import org.awale.referee.tournament.source.DialInSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale slurm}. */
@Command(
    name = "slurm",
    description =
        "Submits a tournament to Slurm: its shards as a job array, then their merge. The same command resumes.",
    sortOptions = false)
public final class SlurmCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The tournament file.")
  private Path file;

  @Option(
      names = "--tasks",
      required = true,
      paramLabel = "N",
      description = "How many shards to split it into.")
  private int tasks;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results, which all nodes see (default: one in results/).")
  private @Nullable Path out;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description =
          "How many games each task plays at once, on a CPU each (default: 1, whatever the file says).")
  private int concurrency = 1;

  @Option(
      names = "--replace",
      paramLabel = "NAME",
      description = "Set aside this entry's stored games, and play them again. May be repeated.")
  private List<String> replace = new ArrayList<>();

  @Option(
      names = "--array-size",
      paramLabel = "N",
      description =
          "The most tasks in one job array, which must be below Slurm's MaxArraySize (default: 1000). More tasks make more arrays.")
  private int arraySize = TaskArray.DEFAULT_HIGHEST_INDEX;

  @Mixin private SbatchOptions sbatchOptions;

  @Option(names = "--dry-run", description = "Print the scripts, and submit nothing.")
  private boolean dryRun;

  @Override
  public Integer call() throws InterruptedException {
    Flags.inRange("--tasks", tasks, 1, Shard.MOST_PARTS);

    Flags.inRange("--array-size", arraySize, 1, Shard.MOST_PARTS);
    List<TaskArray> arrays =
        TaskArray.of(sbatchOptions.array().orElse("1-" + tasks), tasks, arraySize);
    Specification settings = Wiring.SETTINGS.read(file);
    settings.give(Keys.CONCURRENCY, "--concurrency", concurrency);
    TournamentConfig tournament = TournamentConfig.of(settings);
    if (tasks > 1 || tournament.format().pairsByResults()) {
      tournament.requireSplittable();
    }
    Path folder = out != null ? out : Path.of("results", TournamentFile.stem(file));
    SlurmPlan plan =
        new SlurmPlan(
            referee(),
            file.toAbsolutePath(),
            folder.toAbsolutePath(),
            tasks,
            concurrency,
            tournament.sprt() != null && tasks > 1,
            replace,
            sbatchOptions.words());
    requireSameSplit(plan);
    // What every task would refuse after its wait in the queue is refused now.
    RunPlan run =
        RunPlan.of(request(tournament, Shard.WHOLE, plan.out()), Wiring.PHASES, Output::say);
    IntStream.rangeClosed(1, tasks)
        .filter(part -> Files.isRegularFile(plan.shard(part).resolve("tournament.db")))
        .findFirst()
        .ifPresent(
            part ->
                RunPlan.of(
                    request(tournament, new Shard(part, tasks), plan.shard(part)),
                    Wiring.PHASES,
                    sentence -> {}));
    run.entries().values().forEach(SlurmCommand::refuseDialIn);
    SandboxCheck.beforeSubmitting(run);
    run.repeatedOpenings().ifPresent(warning -> Output.say("Warning: " + warning));
    run.estimateOfFirstShard(tasks)
        .ifPresent(estimate -> Output.say("Task 1 of " + tasks + " plays " + estimate));
    if (dryRun) {
      print(plan, arrays);
    } else {
      SandboxCheck.createFolder(run);
      ExamSecret.leaveForTasks(
          tournament, plan.out(), IntStream.rangeClosed(1, tasks).mapToObj(plan::shard).toList());
      if (plan.isTest()) {
        // The games of a version that is being replaced no longer count.
        SharedFolder.reset(
            plan.shared(),
            replace.isEmpty()
                ? Stream.concat(
                        Stream.of(plan.out()),
                        IntStream.rangeClosed(1, tasks).mapToObj(plan::shard))
                    .toList()
                : List.of());
      }
      submit(plan, arrays, folder);
    }
    return ExitStatus.DONE;
  }

  private RunRequest request(TournamentConfig tournament, Shard shard, Path folder) {
    return RunRequest.of(tournament, shard, folder, RunRequest.Replays.replacing(replace));
  }

  private static void refuseDialIn(EntryConfig entry) {
    if (entry.source() instanceof DialInSource) {
      throw new InputException(
          Text.quoted(entry.name())
              + " dials in, and cannot know on which nodes the tasks will listen. Enter it by \"tcp\" or by a command.");
    }
  }

  private static void requireSameSplit(SlurmPlan plan) {
    plan.otherSplit()
        .ifPresent(
            parts -> {
              throw new InputException(
                  plan.out()
                      + " has shards of another split. Resume with --tasks "
                      + parts
                      + ", or start afresh in another folder with --out.");
            });
  }

  private static void print(SlurmPlan plan, List<TaskArray> arrays) {
    System.err.println(
        Text.printable(
            "Nothing was submitted. These scripts would be, from "
                + plan.out()
                + ", the last with --dependency=afterany on the rest."));
    for (Job job :
        Stream.concat(arrays.stream().map(plan::play), Stream.of(plan.merge())).toList()) {
      System.out.println("# ---- " + job.file() + "\n" + Text.printableLines(job.script()));
    }
  }

  private static void submit(SlurmPlan plan, List<TaskArray> arrays, Path folder)
      throws InterruptedException {
    Sbatch sbatch = new Sbatch(plan.out());
    List<String> ids = new ArrayList<>();
    for (TaskArray array : arrays) {
      ids.add(submitArray(sbatch, plan, array, ids));
    }
    try {
      // Also after a task has failed: the merge then says which games are missing.
      String merge = sbatch.submit(plan.merge(), after(ids));
      System.out.println("Submitted job " + merge + ", which merges them.");
    } catch (RunFailure e) {
      String script = ShellWords.quote(folder.resolve(plan.merge().file()).toString());
      throw new RunFailure(
          e.getMessage()
              + "\nThe array goes on. When it has ended, merge with `sh "
              + script
              + "`.",
          e);
    }
    System.out.println(
        Text.printable(
            "The results will be in "
                + folder
                + ", and the logs in "
                + folder.resolve(SlurmPlan.JOBS)
                + "."));
  }

  private static String submitArray(
      Sbatch sbatch, SlurmPlan plan, TaskArray array, List<String> earlier)
      throws InterruptedException {
    try {
      // Slurm throttles each array by itself, so throttled ones take turns.
      String id =
          array.isThrottled() && !earlier.isEmpty()
              ? sbatch.submit(plan.play(array), after(earlier))
              : sbatch.submit(plan.play(array));
      System.out.println(
          "Submitted job array " + id + " of " + Text.count(array.size(), "task") + ".");
      return id;
    } catch (RunFailure e) {
      if (earlier.isEmpty()) {
        throw e;
      }
      throw new RunFailure(
          e.getMessage()
              + "\nThe earlier arrays go on. When they have ended, submit the rest and the merge by adding --sbatch=--array="
              + (array.offset() + 1)
              + "-"
              + plan.tasks()
              + ".",
          e);
    }
  }

  private static String after(List<String> jobs) {
    return "--dependency=afterany:" + String.join(":", jobs);
  }

  /** The jar is started directly, as this process was: no task may set off a build. */
  private static List<String> referee() {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    words.addAll(
        List.of(
            "-jar", Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString()));
    return words;
  }
}
