package org.awale.referee.submission.build;

import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.process.ReportingLink;
import org.awale.referee.arbiter.python.Imports;
import org.awale.referee.arbiter.python.Interpreter;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.submission.detect.Notebooks;
import org.awale.referee.submission.detect.Project;

/** Puts what goes wrong in a submission's Python in its author's terms: libraries, and cells. */
final class PythonErrors {
  /** A sandbox shows what a command names, so no other path of a student's choice is asked. */
  private static final Pattern OF_THE_MACHINE = Pattern.compile("(/usr/(local/)?bin/)?[\\w.]+");

  private final Imports imports;
  private final UnaryOperator<String> inCells;
  private final int slot;

  PythonErrors(Project project, Confinement confinement, int slot) {
    String word =
        project.engine().recipe().command().stream()
            .limit(1)
            .filter(OF_THE_MACHINE.asMatchPredicate().and(Interpreter::isProgram))
            .findFirst()
            .orElse(Interpreter.USUAL);
    this.imports =
        new Imports(confinement.python(word, /* ofSubmission= */ true), project.requirements());
    this.inCells = Notebooks.placesIn(project.engine().files());
    this.slot = slot;
  }

  /**
   * Returns the same build, with the requirements that are not met and with its exits explained.
   */
  BuildCache.Built explaining(BuildCache.Built built) {
    Connector watched = imports.watching(built.connector());
    return new BuildCache.Built(
        (inSlot, limit) ->
            new ReportingLink(
                watched.open(inSlot, limit),
                left -> left.withText(inCells.apply(left.output()), left.notes())),
        Stream.concat(
                built.deviations().stream(),
                imports.unmetRequirements(slot).map(Deviations::ofRequirements).stream())
            .toList());
  }

  /** A build runs Python too, as one that makes a table or compiles an extension does. */
  EngineFailure explaining(EngineFailure ofBuild) {
    ExitReport left = ofBuild.exitReport();
    return imports
        .diagnosis(left, slot)
        .filter(Imports::isForWantOfPackages)
        .map(cause -> new EngineFailure(cause, left.diagnosed(cause)).asNoStart())
        .orElse(ofBuild);
  }
}
