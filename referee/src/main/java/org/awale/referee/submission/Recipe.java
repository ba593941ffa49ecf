package org.awale.referee.submission;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.player.MachineFailure;
import org.awale.referee.player.process.Programs;

/**
 * How to build and start a submission, both in its own folder.
 *
 * @param kind what it was taken for, such as "Python"
 * @param build empty if there is nothing to build
 */
record Recipe(String kind, List<String> build, List<String> command) {
  /** A compiler or interpreter that the referee chose is the machine's to provide. */
  void requireTools() {
    String tool = (build.isEmpty() ? command : build).get(0);
    boolean present =
        Programs.isPath(tool)
            ? Files.isExecutable(Path.of(tool)) || Files.isExecutable(Path.of(tool + ".exe"))
            : Programs.onPath(tool).isPresent();
    if (!present && !kind.equals(EngineJson.NAME)) {
      throw new MachineFailure(
          "a submission in "
              + kind
              + " needs "
              + tool
              + ", which this machine does not have. Install it.");
    }
  }
}
