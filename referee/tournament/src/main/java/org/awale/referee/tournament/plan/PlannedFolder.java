package org.awale.referee.tournament.plan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.TournamentReader;

/** A locked results folder, and the plan for it. */
public record PlannedFolder(FolderLock lock, RunPlan plan) implements AutoCloseable {
  /** A request that is refused leaves no new folder behind. */
  public static PlannedFolder take(RunRequest request, Phases phases, Notices notices) {
    Path folder = request.folder();
    ResultsPrivacy privacy = ResultsPrivacy.of(folder);
    Optional<RunPlan> early =
        Files.exists(folder) ? Optional.empty() : Optional.of(RunPlan.of(request, phases, notices));
    FolderLock lock = FolderLock.take(folder);
    try {
      // Another run may have been quicker to the new folder.
      RunPlan plan =
          early
              .filter(first -> TournamentReader.isUninitialized(folder))
              .orElseGet(() -> RunPlan.of(request, phases, notices));
      privacy.protect(plan.contest(), notices);
      phases.afterPlanning(plan, notices);
      return new PlannedFolder(lock, plan);
    } catch (RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  @Override
  public void close() {
    lock.close();
  }
}
