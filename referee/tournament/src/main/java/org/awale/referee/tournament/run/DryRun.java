package org.awale.referee.tournament.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.player.ConnectedPlayer;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.ExportFile;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.PlannedFolder;
import org.awale.referee.tournament.plan.ResumedSchedule;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.plan.TimeEstimate;
import org.awale.referee.tournament.play.ActiveEntry;
import org.awale.referee.tournament.source.RunResources;

/** Builds and starts each entry, and says what a run would play. It stores no tournament. */
public final class DryRun implements Notices {
  public static final String FILE_NAME = "dry-run.txt";

  private final RunRequest request;
  private final Phases phases;
  private final Notices notices;
  private final StringBuilder summary = new StringBuilder();

  /** Takes where each line of the summary goes as it is known. */
  public DryRun(RunRequest request, Phases phases, Notices notices) {
    this.request = request;
    this.phases = phases;
    this.notices = notices;
  }

  /** Returns the file that the summary is saved in. The builds are kept for the run. */
  public Path call() {
    Path folder = request.folder();

    try (PlannedFolder planned = PlannedFolder.take(request, phases, this);
        RunResources resources =
            new RunResources(this::say, planned.plan().tournament().field().isolation(), folder)) {
      RunPlan plan = planned.plan();
      phases.beforeDryRun(plan, this);
      List<ActiveEntry> field =
          new BuildPhase(phases, resources, this)
              .prepare(plan, plan.tournament().startup())
              .field();
      startEngines(plan, field);
      RulesCheck.ofOthers(plan, field, this);
      RulesCheck.ofCommands(plan, resources, this);
      BotNotices.tell(plan, field, this);

      plan.repeatedOpenings().ifPresent(this::warn);
      ResumedSchedule schedule = ResumedSchedule.read(folder, plan.contest(), 2);
      say(
          schedule.left() == 0
              ? "Nothing is left to play."
              : TimeEstimate.of(plan, schedule.stored() + schedule.left(), schedule.left()));
      ExportFile.write(folder.resolve(FILE_NAME), summary.toString());
      return folder.resolve(FILE_NAME);
    } catch (IOException e) {
      throw new RunFailure(
          "cannot write " + folder.resolve(FILE_NAME) + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  @Override
  public synchronized void say(String sentence) {
    summary.append(Text.printableLines(sentence)).append('\n');
    notices.say(sentence);
  }

  /** Whoever has built an entry has also started it, and told how that went. */
  private void startEngines(RunPlan plan, List<ActiveEntry> field) {
    Set<String> built = plan.toBuild();
    List<ActiveEntry> engines =
        field.stream().filter(entry -> !built.contains(entry.id())).toList();
    if (engines.isEmpty()) {
      return;
    }
    say("Starting " + Text.count(engines.size(), "engine") + "...");
    int started = 0;
    try (Watchdog watchdog = Watchdog.start()) {
      for (ActiveEntry entry : engines) {
        started += start(entry, plan.contest().manifest().rules(), watchdog) ? 1 : 0;
      }
    }
    say(Text.count(engines.size(), "engine") + ": " + started + " started.");
  }

  private boolean start(ActiveEntry entry, Rules rules, Watchdog watchdog) {
    try (ConnectedPlayer engine =
        ConnectedPlayer.of(
            entry.spec(),
            0,
            watchdog,
            warning -> warn(Text.quoted(entry.name()) + " " + warning))) {
      engine.newGame(new GameSetup(rules, Side.SOUTH));
      if (!engine.startupLeft().isZero()) {
        // Only a move shows that a bot has started.
        engine.beginTurn();
        engine.think(new Game(rules), "", engine.startupLeft());
      }
      String idName = engine.identity().name();
      say(
          "  "
              + entry.name()
              + ": started"
              + (idName.isEmpty() ? "." : ", as " + Text.quoted(idName) + "."));
      return true;
    } catch (EngineFailure failure) {
      say(
          "  "
              + entry.name()
              + ": does not start. "
              + failure.getMessage()
              + " "
              + failure.advice());
      return false;
    }
  }
}
