package org.awale.referee.tournament.run;

import java.io.IOException;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.PrivateFolders;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.output.OutputFiles;
import org.awale.referee.tournament.plan.ResumedSchedule;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.source.RunResources;

/** Refuses a run whose submissions this machine cannot confine, before anything is stored. */
public final class SandboxCheck {
  private SandboxCheck() {}

  /** For a run on a cluster, whose nodes are taken to be like this machine. */
  public static void beforeSubmitting(RunPlan plan) {
    if (plan.toBuild().isEmpty()
        && plan.tournament().field().isolation().environment().equals(Environment.NONE)) {
      return;
    }
    try {
      resourcesFor(plan, sentence -> {}).close();
    } catch (InputException e) {
      throw new InputException(
          e.getMessage() + " If only the compute nodes can run them, put srun before this command.",
          e);
    }
  }

  /**
   * Makes the results folder for a cluster's tasks. One that will hold submissions is closed to
   * other users.
   */
  public static void createFolder(RunPlan plan) {
    try {
      if (plan.hasSubmissions()) {
        PrivateFolders.create(plan.folder());
      }
    } catch (IOException e) {
      throw OutputFiles.failure(plan.folder(), e);
    }
  }

  /**
   * A run with nothing left to play starts no submission, so its exports can be written anywhere.
   */
  static RunResources resourcesFor(RunPlan plan, Notices notices) {
    RunResources resources =
        new RunResources(notices::say, plan.tournament().field().isolation(), plan.folder());
    try {
      resources.confinement().requireFor(plan.toBuild().size());
    } catch (InputException refusal) {
      if (ResumedSchedule.read(plan.folder(), plan.contest(), 2).left() > 0) {
        resources.close();
        throw refusal;
      }
    }
    return resources;
  }
}
