package org.awale.referee.app.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.autograder.Autograder;
import org.awale.referee.submission.detect.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes what a class begins with. */
@Command(
    name = "init",
    description =
        "Writes a tournament file, the starter engines, the student's guide and the specification.")
public final class InitCommand implements Callable<Integer> {
  private static final String TOURNAMENT = "tournament.json";

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The folder to write to (default: the current one).")
  private Path dir = Path.of("");

  @Option(
      names = "--gradescope",
      description =
          "Write autograder.zip for Gradescope, from the folder's tournament file if it has one already.")
  private boolean gradescope;

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description =
          "The autograder's timeout on Gradescope, from 10 (the default) to 40. Its rounds are fitted to that.")
  private int minutes = Autograder.USUAL_MINUTES;

  @Override
  public Integer call() {
    if (!gradescope || !Files.exists(dir.resolve(TOURNAMENT))) {
      writeFolder();
    }
    if (gradescope) {
      Autograder.write(
          dir.resolve(TOURNAMENT), dir.resolve("autograder.zip"), minutes, Output::say);
      System.out.println(
          "Upload " + shown("autograder.zip") + " to Gradescope as the assignment's autograder.");
    }
    return ExitStatus.DONE;
  }

  private void writeFolder() {
    List<Path> written = new ArrayList<>();
    try {
      Map<Path, String> files = files();
      for (Path file : files.keySet()) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
          throw new InputException(
              file + " is there already, so nothing was written. Name another folder.");
        }
      }
      Files.createDirectories(dir.resolve("entries"));
      for (Map.Entry<Path, String> file : files.entrySet()) {
        Files.createDirectories(file.getKey().toAbsolutePath().getParent());
        written.add(Files.createFile(file.getKey()));
        Files.writeString(file.getKey(), file.getValue(), UTF_8);
      }
    } catch (IOException e) {
      // Half a folder would make the next attempt refuse.
      written.forEach(file -> file.toFile().delete());
      throw new InputException(
          "cannot write to " + dir.toAbsolutePath() + ": " + TextFiles.reason(e) + ".", e);
    }
    written.forEach(file -> System.out.println(Text.printable("Wrote " + file)));
    System.out.println(
        """

        To write an engine, improve a starter and test it:
          awale check %s
        To run a class, put the course site's download into %s and:
          awale run %s"""
            .formatted(shown("starters/python"), shown("entries"), shown(TOURNAMENT)));
  }

  private Map<Path, String> files() throws IOException {
    Map<Path, String> files = new LinkedHashMap<>();
    files.put(dir.resolve(TOURNAMENT), resource("app/cli/classroom/class.json"));
    files.put(dir.resolve("protocol-spec.md"), resource("protocol-spec.md"));
    files.put(dir.resolve("student.md"), resource("docs/student/README.md"));
    for (Starter starter : Starter.values()) {
      files.put(dir.resolve("starters").resolve(starter.path()), starter.text());
    }
    return files;
  }

  private String shown(String file) {
    return Text.printable(ShellWords.quote(dir.resolve(file).toString()));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = InitCommand.class.getResourceAsStream("/org/awale/referee/" + name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    }
  }
}
