package org.awale.referee.tournament.slurm;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A batch job for Slurm.
 *
 * @param file where its script is kept, from the results folder, in which the job is submitted
 * @param options those of {@code sbatch}, none of which needs quotes
 * @param commands lines for {@code sh}
 */
public record Job(String file, List<String> options, List<String> commands) {
  public String script() {
    return "#!/bin/sh\n"
        + options.stream().map(option -> "#SBATCH " + option + "\n").collect(Collectors.joining())
        + String.join("\n", commands)
        + "\n";
  }
}
