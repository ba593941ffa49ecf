package org.awale.referee.app.cli.classroom;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.sheets.Grades;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale grades}. */
@Command(
    name = "grades",
    description = "Prints a class's grades, or fills them into the course site's own sheet.")
public final class GradesCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @Option(
      names = "--into",
      paramLabel = "FILE",
      description = "The grade sheet as the site gave it. It is not changed.")
  private @Nullable Path sheet;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where to write that sheet with the grades in it, or - for stdout.")
  private @Nullable Path out;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The sheet's column for the grades, if it has several that could be.")
  private String column = "";

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description =
          "Write the one submission's grade as a Gradescope autograder's results.json. - is stdout.")
  private @Nullable Path gradescope;

  @Option(
      names = "--check-output",
      paramLabel = "FILE",
      description = "What `awale check` printed, for Gradescope to show.")
  private @Nullable Path checkOutput;

  @Override
  public Integer call() {
    if ((sheet == null) != (out == null) || (sheet == null && !column.isEmpty())) {
      throw new InputException(
          "to fill in a sheet, give both --into, the site's sheet, and --out, the file to write.");
    }
    if (checkOutput != null && gradescope == null) {
      throw new InputException("--check-output goes with --gradescope.");
    }
    if (out != null && out.equals(gradescope)) {
      throw new InputException("two flags write to " + out + ". Give each its own file.");
    }
    Output.reserveStdoutFor(out, gradescope);
    Grades grades = Grades.of(folder);
    grades.requireGrading();
    System.out.print(grades.table());
    grades.sayPenalties(Output::say);
    if (sheet != null && out != null) {
      grades.fillIn(sheet, column, out, Output::say);
    }
    if (gradescope != null) {
      grades.writeForGradescope(gradescope, Optional.ofNullable(checkOutput));
    }
    if (!grades.standings().isFinal()) {
      Output.say("Not all games have been played, so these grades may still change.");
    }
    return ExitStatus.DONE;
  }
}
