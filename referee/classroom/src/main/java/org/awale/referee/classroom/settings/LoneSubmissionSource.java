package org.awale.referee.classroom.settings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.TempFolders;
import org.awale.referee.arbiter.text.TextFiles;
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
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.SUBMISSION;
  }

  @Override
  public Connector connector(RunResources resources) {
    return connector(resources, resources.confinement());
  }

  public Connector connector(RunResources resources, Confinement confinement) {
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
