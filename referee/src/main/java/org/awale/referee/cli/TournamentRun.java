package org.awale.referee.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.config.RunResources;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.match.GameObserver;
import org.awale.referee.player.process.ShellWords;
import org.awale.referee.report.Exports;
import org.awale.referee.report.StandingsText;
import org.awale.referee.store.FolderLock;
import org.awale.referee.store.TournamentWriter;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Resumption;
import org.awale.referee.tournament.RunFailure;
import org.awale.referee.tournament.Schedule;
import org.awale.referee.web.TournamentSite;
import org.awale.referee.web.http.ListenAddress;

/** Takes a results folder, resumes what is stored there, has the rest played, and reports. */
final class TournamentRun {
  private final TournamentConfig tournament;
  private final Manifest wanted;
  private final Path folder;
  private final RunOptions options;
  private final Progress progress = new Progress(System.err);

  TournamentRun(TournamentConfig tournament, Manifest wanted, Path folder, RunOptions options) {
    this.tournament = tournament;
    this.wanted = wanted;
    this.folder = folder;
    this.options = options;
  }

  int call() throws InterruptedException {
    RunOptions.requireEntered(options.replace, wanted);
    // Refuse a schedule that is too long, or a bad address, before anything is written.
    var unusedSchedule = new Schedule(wanted);
    var unusedAddress = Optional.ofNullable(options.web).map(ListenAddress::parse);
    try (FolderLock lock = FolderLock.take(folder);
        Interruption interruption = new Interruption(this::sayHowToResume)) {
      try (RunResources resources = new RunResources(progress::say, tournament, folder);
          TournamentWriter store = TournamentWriter.open(lock, !wanted.shard().isWhole())) {
        play(store, resources, interruption);
        if (!interruption.happened()) {
          store.complete();
        }
      } catch (RunFailure failure) {
        exportWhatIsStored(failure);
        throw failure;
      }
      if (interruption.happened()) {
        return Main.INTERRUPTED;
      }
      System.out.print(StandingsText.of(Exports.write(folder)));
    }
    progress.say("The results are in " + folder);
    if (options.web != null) {
      progress.say("To go on showing them: awale serve " + ShellWords.quote(folder.toString()));
    }
    return Main.DONE;
  }

  private void exportWhatIsStored(RunFailure failure) {
    try {
      Exports.write(folder);
    } catch (RunFailure | InputException alsoFailed) {
      // What stopped the run, such as a full disk, is the cause to name.
      failure.addSuppressed(alsoFailed);
    }
  }

  private Manifest begin(TournamentWriter store) {
    Set<String> replaced = toSetAside(store);
    Manifest manifest =
        store
            .manifest()
            .map(stored -> resumed(new Resumption(stored, wanted, replaced), store))
            .orElse(wanted);
    store.begin(manifest, replaced);
    store.markReplacing(replaced);
    if (options.retryNoStarts) {
      store.setAsideNoStarts();
    }
    return manifest;
  }

  /** The same command resumes a replacement, and does not start it over. */
  private Set<String> toSetAside(TournamentWriter store) {
    Set<String> names = new HashSet<>(options.replace);
    for (String name : store.replacing()) {
      boolean unchanged =
          store.manifest().flatMap(stored -> stored.entrant(name)).equals(wanted.entrant(name));
      if (unchanged && names.remove(name)) {
        progress.say("Going on with the replacement of " + Text.quoted(name) + ".");
      }
    }
    return names;
  }

  private Manifest resumed(Resumption resumption, TournamentWriter store) {
    for (String name : resumption.upgraded()) {
      progress.warn(
          "the built-in engine of "
              + Text.quoted(name)
              + " has changed since its first games. To keep versions apart, replay them with --replace "
              + ShellWords.quote(name)
              + ".");
    }
    try {
      return resumption.merged(store.lastRoundPlayed());
    } catch (InputException e) {
      throw e.at("cannot resume " + folder);
    }
  }

  private void play(TournamentWriter store, RunResources resources, Interruption interruption)
      throws InterruptedException {
    RunSession sitting = new RunSession(tournament, begin(store), folder, options, progress);
    if (options.web == null) {
      sitting.play(store, resources, GameObserver.NONE, interruption);
      return;
    }
    try (TournamentSite site = TournamentSite.ofRun(folder, options.web, progress::warn)) {
      progress.say("Watch at " + site.url());
      sitting.play(store, resources, site.observer(), interruption);
      // The pages read the database, and are to end on the final standings.
      store.finish();
    }
  }

  private void sayHowToResume() {

    progress.say(
        "Interrupted. The finished games are stored: run the same command to resume, or `awale report "
            + ShellWords.quote(folder.toString())
            + "` for the standings so far.");
  }
}
