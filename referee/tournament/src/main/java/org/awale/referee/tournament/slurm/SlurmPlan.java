package org.awale.referee.tournament.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.settings.TournamentFile;
import org.awale.referee.tournament.shards.SharedFolder;

/**
 * The jobs that play a tournament on Slurm. Paths appear only in their shell lines, quoted: Slurm
 * has rules of its own for quotes in an option.
 *
 * @param referee the words that start the referee
 * @param file the tournament file, as an absolute path
 * @param out the results folder, as an absolute path
 * @param concurrency how many games each task plays at once
 * @param isTest whether the tasks play an SPRT together
 * @param replaced the entries whose games are played again
 * @param options what the user passes on to {@code sbatch}, for every job
 */
public record SlurmPlan(
    List<String> referee,
    Path file,
    Path out,
    int tasks,
    int concurrency,
    boolean isTest,
    List<String> replaced,
    List<String> options) {
  /** The folder, within the results folder, of the scripts and their logs. */
  public static final String JOBS = "slurm";

  private static final String SHARDS = "shards";

  /** Slurm reads the whole path of a log as a pattern, even where only its end was given. */
  public SlurmPlan {
    if (out.toString().contains("%") || out.toString().contains("\\")) {
      throw new InputException(
          "Slurm cannot write logs under a path with % or \\ in it, as "
              + out
              + " has. Choose another folder with --out.");
    }
  }

  /** Returns a job array, each task of which plays one shard. */
  public Job play(TaskArray array) {
    int offset = array.offset();
    String shard =
        offset == 0 ? "$SLURM_ARRAY_TASK_ID" : "$((" + offset + " + SLURM_ARRAY_TASK_ID))";
    List<String> commands = new ArrayList<>();
    if (!replaced.isEmpty()) {
      commands.add(
          "# A requeued task goes on with the new games, and does not set them aside too.");
      commands.add("[ \"${SLURM_RESTART_COUNT:-0}\" -gt 0 ] || set -- " + replaceFlags());
    }
    commands.add(
        (isTest ? "" : "exec ")
            + quoted(referee)
            + " \\\n  run "
            + quoted(file)
            + " --concurrency "
            + concurrency
            + " --shard \""
            + shard
            + "/"
            + tasks
            + "\" \\\n  --out "
            + shardFolder("\"" + shard + "\"")
            + (isTest ? " --share " + quoted(shared()) : "")
            + (replaced.isEmpty() ? "" : " \"$@\"")
            + (isTest ? " || exit" : ""));
    if (isTest) {
      commands.add(
          "# The tasks that are running see the verdict themselves, and end in good order.");
      commands.add(
          "if [ -e "
              + quoted(shared().resolve(SharedFolder.DECIDED))
              + " ]; then scancel --state=PENDING \"$SLURM_ARRAY_JOB_ID\" || true; fi");
    }
    return job(
        offset == 0 ? "play" : "play-from-" + (offset + 1),
        offset == 0 ? "shard-%a.log" : "shard-" + offset + "+%a.log",
        commands,
        "--array=" + array.indices(),
        "--cpus-per-task=" + concurrency);
  }

  /** Returns the job that joins the shards that exist, however their tasks ended. */
  public Job merge() {
    String command =
        "exec "
            + quoted(referee)
            + " \\\n  merge --out "
            + quoted(out)
            + (replaced.isEmpty() ? "" : " " + replaceFlags())
            + " \\\n  "
            + shardFolder("*");
    return job("merge", "merge.log", List.of(command), "--cpus-per-task=1");
  }

  /** Returns the number of tasks of an earlier submission to the folder, if it was another. */
  public Optional<String> otherSplit() {
    String[] names = new File(out.toFile(), SHARDS).list();
    return Stream.of(Objects.requireNonNullElse(names, new String[0]))
        .filter(name -> name.matches("[0-9]+-of-[0-9]+") && !name.endsWith("-of-" + tasks))
        .map(name -> name.substring(name.lastIndexOf('-') + 1))
        .findFirst();
  }

  /** Returns the folder through which the tasks of an SPRT share its rounds. */
  public Path shared() {
    return out.resolve(JOBS).resolve("shared");
  }

  /** Returns the folder of one task's shard. */
  public Path shard(int part) {
    return out.resolve(SHARDS).resolve(part + "-of-" + tasks);
  }

  private Job job(String step, String log, List<String> commands, String... own) {
    List<String> all = new ArrayList<>();
    all.add("--job-name=awale-" + step + "-" + Text.fileName(TournamentFile.stem(file)));
    all.addAll(List.of(own));
    all.addAll(
        List.of(
            "--nodes=1",
            "--ntasks=1",
            "--requeue",
            "--open-mode=append",
            "--output=" + JOBS + "/" + log));
    all.addAll(options);
    return new Job(
        JOBS + "/" + step + ".sh", all, Stream.concat(environment(), commands.stream()).toList());
  }

  /** What the {@code awale} script does too, since a job may get any environment, or none. */
  private static Stream<String> environment() {
    try (InputStream in =
        Objects.requireNonNull(SlurmPlan.class.getResourceAsStream("environment.sh"))) {
      return new String(in.readAllBytes(), UTF_8).lines().filter(line -> !line.startsWith("#!"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String shardFolder(String part) {
    return quoted(out.resolve(SHARDS)) + "/" + part + "-of-" + tasks;
  }

  private String replaceFlags() {
    return quoted(replaced.stream().map(name -> "--replace=" + name).toList());
  }

  private static String quoted(Path path) {
    return ShellWords.quote(path.toString());
  }

  private static String quoted(List<String> words) {
    return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
  }
}
