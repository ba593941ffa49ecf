package org.awale.referee.classroom.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.copies.SourceFolder;
import org.awale.referee.classroom.copies.SourceSummary;
import org.awale.referee.classroom.settings.SubmissionSource;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.store.TournamentWriter;

/** Gets the submissions' sources ready for the search for copies. It cannot stop a run. */
record SourcePhase(RunPlan plan, Notices notices) {
  /**
   * Writes the sources for JPlag and MOSS. A shard leaves that to the whole tournament's folder.
   */
  void write() {
    Map<String, Submission> submissions = submissions();
    if (submissions.isEmpty() || !plan.contest().manifest().shard().isWhole()) {
      return;
    }
    try {
      SourceFolder sources = SourceFolder.afresh(plan.folder());
      for (Map.Entry<String, Submission> each : submissions.entrySet()) {
        if (!each.getValue().engine().isUntouchedStarter()) {
          add(sources, plan.contest().name(each.getKey()), each.getValue());
        }
      }
    } catch (IOException e) {
      notices.warn(
          "cannot write "
              + plan.folder().resolve(SourceFolder.NAME)
              + ": "
              + TextFiles.reason(e)
              + ".");
    }
  }

  /** Also stores what {@code copies.txt} needs, so that a report can do without the submissions. */
  void writeAndStore(TournamentWriter writer) {
    List<SourceSummary> summaries = new ArrayList<>();
    submissions()
        .forEach(
            (id, submission) ->
                summaries.add(
                    new SourceSummary(
                        id,
                        plan.contest().entry(id).current().number(),
                        submission.engine().codeHash(),
                        submission.engine().isUntouchedStarter())));
    if (!summaries.isEmpty()) {
      writer.attach(SourceSummary.STORED, summaries);
    }
    write();
  }

  private void add(SourceFolder sources, String name, Submission submission) throws IOException {
    try {
      sources.add(name, submission.sourceFiles());
    } catch (InputException changedMeanwhile) {
      notices.warn(
          "the sources of "
              + Text.quoted(name)
              + " can no longer be read: "
              + changedMeanwhile.getMessage());
    }
  }

  private Map<String, Submission> submissions() {
    Map<String, Submission> byId = new LinkedHashMap<>();
    SubmissionSource.in(plan).forEach((id, source) -> byId.put(id, source.submission()));
    return byId;
  }
}
