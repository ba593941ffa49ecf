package org.awale.referee.app.cli.engine;

import java.util.List;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.settings.LoneSubmissionSource;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;
import picocli.CommandLine.Option;

/** The flag of the commands that start one engine, and confine it if it is a submission. */
public final class SandboxOption {
  @Option(
      names = "--sandbox",
      paramLabel = "MODE",
      description = "For a submission: auto (the default), required, container or off.")
  private String sandbox = "auto";

  SandboxMode mode() {
    return SandboxMode.parse(sandbox);
  }

  public Connector connector(ConnectableSource source, RunResources resources) {
    return connector(source, resources, Limits.DEFAULT);
  }

  /** Returns the way to start an engine. Of a submission, it says how it is confined and run. */
  public Connector connector(ConnectableSource source, RunResources resources, Limits limits) {
    SandboxMode mode = mode();
    if (!(source instanceof LoneSubmissionSource lone)) {
      if (mode == SandboxMode.REQUIRED || mode == SandboxMode.CONTAINER) {
        throw new InputException(
            "--sandbox "
                + mode.label()
                + " needs a folder, zip, jar or source file, not a command.");
      }
      return source.connector(resources);
    }
    Confinement confinement =
        Confinement.open(mode, limits, List.of(), resources.reaper())
            .in(resources.confinement().environment());
    say(confinement.describe(true));
    lone.submission().remarks().forEach(SandboxOption::say);
    return lone.connector(resources, confinement);
  }

  private static void say(String line) {
    System.err.println(Text.printable(line));
  }
}
