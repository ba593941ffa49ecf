package org.awale.referee.tournament.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.process.OpenFiles;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.text.FileNames;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.RunFailure;

/** Slurm's {@code sbatch}, run in a results folder. */
public final class Sbatch {
  /** A site's filter may print advice around the id, and a federation adds the cluster's name. */
  private static final Pattern JOB_ID = Pattern.compile("(?m)^([0-9]+)(;\\S+)?$");

  private final Path program;
  private final Path folder;

  public Sbatch(Path folder) {
    this.folder = folder;
    this.program =
        Programs.onPath("sbatch")
            .orElseThrow(
                () ->
                    new RunFailure(
                        "sbatch is not on the PATH. Run this on a login node of the cluster, or see the scripts with --dry-run."));
  }

  /** Saves a job's script, submits it, and returns its id. */
  public String submit(Job job, String... moreOptions) throws InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(program.toAbsolutePath().toString(), "--parsable"));
    // Here as well as in the script, where variables such as SBATCH_PARTITION would overrule them.
    command.addAll(job.options());
    command.addAll(List.of(moreOptions));
    command.add(job.file());
    try {
      Files.createDirectories(folder.resolve(SlurmPlan.JOBS));
      Files.write(folder.resolve(job.file()), job.script().getBytes(FileNames.encoding()));
      ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
      // It would make an array of the merge.
      builder.environment().remove("SBATCH_ARRAY_INX");
      Process sbatch = OpenFiles.start(builder.redirectErrorStream(true));
      String answer = new String(sbatch.getInputStream().readAllBytes(), UTF_8);
      Matcher id = JOB_ID.matcher(answer);
      if (sbatch.waitFor() != 0 || !id.find()) {
        throw new RunFailure(
            "Slurm did not take "
                + folder.resolve(job.file())
                + ":\n"
                + answer.strip()
                + advice(answer));
      }
      return id.group(1);
    } catch (IOException e) {
      throw new RunFailure(
          "cannot submit " + folder.resolve(job.file()) + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  private static String advice(String answer) {
    return answer.contains("Invalid job array specification")
        ? "\nThe cluster may allow only smaller arrays. Give --array-size a number below the MaxArraySize of `scontrol show config`."
        : "";
  }
}
