package org.awale.referee.submission.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.detect.Starter;

/** Makes what students hand in. */
public final class Deliveries {
  /** The expression that chooses the Python starter's move. */
  public static final String CHOICE = "random.choice(position.legal_moves())";

  private Deliveries() {}

  public static String edited(Starter starter, String before, String after) {
    assertThat(starter.text()).contains(before);
    return starter.text().replace(before, after);
  }

  /** Returns the Python starter, made to run some lines before each move. */
  public static String pythonThatFirst(String lines) {
    return edited(Starter.PYTHON, "    return " + CHOICE, lines.indent(4) + "    return " + CHOICE);
  }

  /** Inspects each folder and file that a test has put into a folder. */
  public static List<Submission> inspectAll(Path folder) throws IOException {
    return Folders.list(folder).stream().map(Submission::inspect).toList();
  }

  /** Returns the hash of the main file's folder, which is a part of every stored fingerprint. */
  public static String mainFolderHash(Submission submission) {
    return submission.fingerprint().get("submission");
  }

  /** Skips the test if one of some programs is missing. */
  public static void assumeInstalled(String... programs) {
    for (String program : programs) {
      assumeTrue(Programs.onPath(program).isPresent(), "needs " + program);
    }
  }

  /** Runs a script, or skips the test if a program that it needs is missing. */
  public static void shell(Path dir, String script, String... needed) throws Exception {
    assumeInstalled(needed);
    Process shell =
        new ProcessBuilder("sh", "-ec", script)
            .directory(dir.toFile())
            .redirectErrorStream(true)
            .start();
    byte[] output = shell.getInputStream().readAllBytes();
    assertThat(shell.waitFor()).as(new String(output, UTF_8)).isZero();
  }

  public static void zip(Path archive, Map<String, String> files) throws IOException {
    Files.createDirectories(archive.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
  }
}
