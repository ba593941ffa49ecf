package org.awale.referee.classroom.settings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.TempFolders;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.submission.archive.LocalUpload;
import org.awale.referee.submission.build.BuildCache;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;

/** A submission that a command line names. Its build lasts as long as that command. */
public record LoneSubmissionSource(Submission submission) implements ConnectableSource {
  @Override
  public Map<String, String> fingerprint() {
    return submission.fingerprint();
  }

  @Override
  public Protocol protocol(Protocol named) {
    return submission.protocol(named);
  }

  @Override
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.SUBMISSION;
  }

  @Override
  public Connector connector(RunResources resources) {
    return connector(resources, resources.confinement());
  }

  @Override
  public Confinement confinement(RunResources resources) {
    return withOwnPython(resources.confinement(), resources);
  }

  /** Also says which Python the submission gets, if it has any code for one. */
  public Connector connector(RunResources resources, Confinement given) {
    Confinement confinement = withOwnPython(given, resources);
    confinement.requireWorkingEnvironment(true);
    if (hasPython()) {
      String whose = resources.isTournament() ? submission.name() + ": " : "";
      confinement.describePython(true).ifPresent(line -> resources.notice(whose + line));
    }
    try {
      Path builds = TempFolders.createForPrograms("awale-build-");
      // A hook, since some commands end only by Ctrl-C.
      Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(builds, resources)));
      BuildCache.Built built =
          new BuildCache(builds, confinement, BuildCache.TIME_LIMIT).buildOrFail(submission);
      built.deviations().forEach(line -> resources.notice(submission.name() + ": " + line));
      return built.connector();
    } catch (IOException e) {
      throw new RunFailure("cannot build in the temporary folder: " + TextFiles.reason(e) + ".", e);
    }
  }

  private boolean hasPython() {
    return submission.sourceFiles().keySet().stream().anyMatch(path -> path.endsWith(".py"));
  }

  /** An environment that a stranger has handed in is never taken. */
  private Confinement withOwnPython(Confinement given, RunResources resources) {
    return submission.source() instanceof LocalUpload files
            && given.environment().equals(Environment.NONE)
            && !given.isDemanded()
            && hasPython()
        ? OwnEnvironment.of(files.source(), given, resources::notice)
        : given;
  }

  private static void remove(Path builds, RunResources resources) {
    // Windows keeps the folder of a running engine. A tournament ends its engines itself.
    if (!resources.isTournament()) {
      resources.reaper().close();
    }
    try {
      Folders.delete(builds);
    } catch (IOException e) {
      resources.notice("Could not remove " + builds + ": " + TextFiles.reason(e) + ".");
    }
  }
}
