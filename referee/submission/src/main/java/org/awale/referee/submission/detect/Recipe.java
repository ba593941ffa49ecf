package org.awale.referee.submission.detect;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.process.AsciiCommand;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.submission.archive.FileKinds;

/**
 * How to build and start a submission. The build runs in its folder.
 *
 * @param kind what the submission was taken for, such as "Python"
 * @param build the build's command, which is empty if there is nothing to build
 * @param command the engine's command, which is empty if it is whatever program a Makefile makes
 * @param workFolder where the command runs: "", or a folder within that ends with "/"
 * @param protocol what its engine.json names, or ""
 */
public record Recipe(
    String kind, List<String> build, List<String> command, String workFolder, String protocol) {
  /** Linux takes 128 KiB in one word, and {@link AsciiCommand} may make the whole line one. */
  private static final int MOST_BYTES = 120_000;

  public Recipe {
    for (List<String> words : List.of(build, command)) {
      if (String.join(" ", AsciiCommand.of(words)).length() > MOST_BYTES) {
        throw new InputException(
            "the command that builds or starts it is too long. Use fewer files, or shorter names.");
      }
    }
  }

  public Recipe(String kind, List<String> build, List<String> command) {
    this(kind, build, command, "", "");
  }

  Recipe speaking(String named) {
    return new Recipe(kind, build, command, workFolder, named);
  }

  /** Tells whether the student's engine.json gave the commands. */
  public boolean isFromEngineJson() {
    return kind.equals(FileKinds.ENGINE_JSON);
  }

  public boolean isMake() {
    return command.isEmpty();
  }

  /** A compiler or interpreter that the referee chose is the machine's to provide. */
  public void requireTools(Environment environment) {
    if (isFromEngineJson()) {
      return;
    }
    String tool = (build.isEmpty() ? command : build).get(0);
    boolean present =
        Programs.isPath(tool)
            ? Files.isExecutable(Path.of(tool)) || Files.isExecutable(Path.of(tool + ".exe"))
            : environment.program(tool).or(() -> Programs.onPath(tool)).isPresent();
    if (!present) {
      throw new MachineFailure(
          (isMake() ? "a submission with a Makefile" : "a submission in " + kind)
              + " needs "
              + tool
              + ", which this machine does not have. Install it.");
    }
  }
}
