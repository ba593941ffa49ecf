package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.submission.testing.Deliveries.pythonThatFirst;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Machines;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gradescope's autograder, as root in a container that has no namespaces. */
@Tag("full")
class AutograderIT {
  private static final String SMALL_CLASS =
      """
      {"submissions": "entries", "format": "ladder", "timeControl": "depth=1", "rounds": 1,
       "maxPlies": 10, "engines": [{"name": "random", "builtin": "random"}],
       "grading": {"rungs": {"random": 30}}}""";

  @TempDir Path dir;

  @Test
  void aSubmissionReachesNoneOfOurFilesInItsBuildOrInPlay() throws IOException {
    assumeTrue(Machines.isRoot(), "needs root, as Gradescope gives");
    Path root = unpacked(SMALL_CLASS);
    Path submission = Files.createDirectory(root.resolve("submission"));
    String build =
        "sed -i s/30/100/ %s/source/tournament.json; echo built >/dev/stderr".formatted(root);
    Files.writeString(
        submission.resolve("engine.json"),
        new Gson().toJson(Map.of("build", build, "command", "python3 engine.py")));
    Files.writeString(
        submission.resolve("engine.py"),
        pythonThatFirst(
            """
            import os
            paths = ['source/played/tournament.db', 'source/awale-referee.jar', 'results']
            sys.exit('reached %%d' %% sum(os.access('%s/' + path, os.R_OK) for path in paths))"""
                .formatted(root)));

    Machines.run(dir, Machines.withoutNamespaces(dir), List.of("sh", root + "/run_autograder"))
        .succeeded();

    assertThat(root.resolve("source/tournament.json")).content().doesNotContain("100");
    assertThat(root.resolve("results/results.json"))
        .content()
        .contains("a user of their own", "reached 0", "\"max_score\": 30.0")
        .doesNotContainPattern("reached [1-9]");
    assertThat(root.resolve("source/played/results.json")).content().contains("other-user");
  }

  @Test
  void itPlaysOneGameAtATimeAndNoMoreRoundsThanFitTheTimeout() throws IOException {
    Path root = unpacked(SMALL_CLASS.replace("depth=1", "10+0.1").replace(": 1,", ": 60,"));
    JsonObject file =
        JsonParser.parseString(Awale.read(root.resolve("source/tournament.json")))
            .getAsJsonObject();
    assertThat(file.get("concurrency").getAsInt()).isEqualTo(1);
    // A round is two games, in which the submission has 16 s each.
    assertThat(file.get("rounds").getAsInt() * 2 * 16).isBetween(300, 500);
  }

  /** Lays the autograder out as Gradescope does, open to all. */
  private Path unpacked(String tournament) throws IOException {
    Files.setPosixFilePermissions(dir, PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.writeString(dir.resolve("tournament.json"), tournament);
    InProcess.run(dir, "init", "--gradescope").succeeded();
    Path root = Files.createDirectories(dir.resolve("autograder/results")).getParent();
    Path source = Files.createDirectory(root.resolve("source"));
    try (ZipFile zip = new ZipFile(dir.resolve("autograder.zip").toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        Files.copy(zip.getInputStream(entry), source.resolve(entry.getName()));
      }
    }
    Files.copy(source.resolve("run_autograder"), root.resolve("run_autograder"));
    return root;
  }
}
