package org.awale.referee.tournament.run;

import java.nio.file.Path;
import java.util.Optional;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.PlannedFolder;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.source.RunResources;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.FolderLock;
import org.awale.referee.tournament.store.TournamentWriter;

/**
 * Takes a results folder, resumes what is stored there, has the rest played, and writes the
 * exports.
 */
public record TournamentRun(
    RunRequest request,
    Phases phases,
    Exports exports,
    RunListener listener,
    Cancellation cancellation) {
  /** Returns the standings, or nothing if the run was cancelled. */
  public Optional<Standings> call() throws InterruptedException {

    try (PlannedFolder planned = PlannedFolder.take(request, phases, listener)) {

      try {
        play(planned.lock(), planned.plan());
      } catch (RunFailure | MachineFailure failure) {
        exportWhatIsStored(failure);
        throw failure;
      }
      return cancellation.happened()
          ? Optional.empty()
          : Optional.of(exports.write(request.folder()));
    }
  }

  /** Leaves the database as one file, which the run could not while its own pages were reading. */
  public static void tidyAfterReaders(Path folder) {
    TournamentWriter.leaveLog(folder);
  }

  private void play(FolderLock lock, RunPlan plan) throws InterruptedException {
    TuningCheck.require(plan, listener);
    try (RunResources resources = SandboxCheck.resourcesFor(plan, listener)) {
      RulesCheck.ofCommands(plan, resources, listener);
      phases.beforeStoring(plan, resources.confinement());
      storeAndPlay(lock, plan, resources);
    }
  }

  private void storeAndPlay(FolderLock lock, RunPlan plan, RunResources resources)
      throws InterruptedException {
    try (TournamentWriter writer =
        TournamentWriter.open(
            lock, plan.contest(), plan.replacing(), !request.shard().isWhole(), listener::say)) {

      request.file().ifPresent(writer::noteFile);
      if (request.match() != null) {
        writer.noteMatch(request.match());
      }
      phases.beforePlay(plan, writer, listener);
      Optional<RunListener.Watcher> watcher = listener.stored(request.folder());
      lock.markAsPlaying();
      RunState end = RunState.FAILED;
      try (GameLogs logs = new GameLogs(request, plan.contest())) {
        new RunSession(plan, phases, writer, logs, listener)
            .play(
                resources,
                watcher.map(RunListener.Watcher::observer).orElse(GameObserver.NONE),
                cancellation);
        // The pages read the database, and are to end on the final standings.
        writer.flush();
        end = cancellation.happened() ? RunState.INTERRUPTED : RunState.UNFINISHED;
      } finally {
        if (watcher.isPresent()) {
          watcher.get().ended(end);
        }
      }
      if (!cancellation.happened()) {
        writer.complete();
        phases.afterPlay(
            request.folder(), writer, plan.tournament().concurrency(), listener, cancellation);
      }
    }
  }

  private void exportWhatIsStored(RuntimeException failure) {
    try {
      exports.write(request.folder());
    } catch (RunFailure | InputException alsoFailed) {
      // What stopped the run, such as a full disk, is the cause to name.
      failure.addSuppressed(alsoFailed);
    }
  }
}
