package org.awale.referee.app.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.app.handout.Handout;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.autograder.Autograder;
import org.awale.referee.submission.detect.Starter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes what a class begins with. */
@Command(
    name = "init",
    description =
        "Writes a tournament file, the starters, the student's guide and the rules, for your class's own game.")
public final class InitCommand implements Callable<Integer> {
  private static final String TOURNAMENT = Handout.TOURNAMENT;

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The folder to write to (default: the current one).")
  private Path dir = Path.of("");

  @Option(
      names = "--rules",
      paramLabel = "RULES",
      description =
          "The class's rules: awale (default), abapa, awari or codingame, and any house rules, as in abapa,seedsPerPit=3,repetition=false.")
  private @Nullable String rules;

  @Option(
      names = "--harness",
      paramLabel = "LANGUAGE",
      description =
          "python, java or c. Write a harness, in which a student writes one function and not a whole engine.")
  private @Nullable String harness;

  @Option(
      names = "--league",
      description =
          "Write league.json and an example roster, for a server to which students upload all term.")
  private boolean league;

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
    if (league && gradescope) {
      throw new InputException(
          "a league takes the uploads itself, so give either --league or --gradescope.");
    }
    // Rules and a harness can only go into a new folder, and must not be dropped in silence.
    boolean isNew = rules != null || harness != null || !Files.exists(dir.resolve(TOURNAMENT));
    if (!gradescope || isNew) {
      write(
          new Handout(
              rules == null ? Rules.DEFAULT : Rules.parse(rules),
              Optional.ofNullable(harness)
                  .map(name -> Spelling.choose("language", name, Starter.values(), Starter::label)),
              league));
    }
    if (gradescope) {
      Autograder.write(
          dir.resolve(TOURNAMENT), dir.resolve("autograder.zip"), minutes, Output::say);
      System.out.println(
          "Upload " + shown("autograder.zip") + " to Gradescope as the assignment's autograder.");
    }
    return ExitStatus.DONE;
  }

  private void write(Handout handout) {
    List<Path> written = new ArrayList<>();
    try {
      Map<Path, String> files = new LinkedHashMap<>();
      handout.files().forEach((path, text) -> files.put(dir.resolve(path), text));
      for (Path file : files.keySet()) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
          throw new InputException(
              file + " is there already, so nothing was written. Name another folder.");
        }
      }
      if (!league) {
        Files.createDirectories(dir.resolve("entries"));
      }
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

        To write a player, improve a starter and test it:
          awale check %s --tournament %s
        %s"""
            .formatted(
                shown("starters/" + handout.harness().orElse(Starter.PYTHON).label()),
                shown(handout.file()),
                league
                    ? "To run the league, put your class into "
                        + shown("roster.csv")
                        + " and:\n  awale league "
                        + shown(handout.file())
                    : "To run a class, put the course site's download into "
                        + shown("entries")
                        + " and:\n  awale run "
                        + shown(TOURNAMENT)));
  }

  private String shown(String file) {
    return Text.printable(ShellWords.quote(dir.resolve(file).toString()));
  }
}
