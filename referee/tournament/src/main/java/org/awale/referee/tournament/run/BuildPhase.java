package org.awale.referee.tournament.run;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.classroom.run.IntakeReport;
import org.awale.referee.classroom.run.SubmissionSource;
import org.awale.referee.submission.build.BuildResult;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.play.ActiveEntry;
import org.awale.referee.tournament.settings.ConnectableSource;
import org.awale.referee.tournament.settings.RunResources;

/**
 * Gets a run's entries ready, before any game is played: it builds the submissions, and finds the
 * way to each engine.
 *
 * @param folder the results folder, which this run has locked
 */
record BuildPhase(RunResources resources, Path folder, Notices notices) {

  /**
   * The entries, ready to play.
   *
   * @param deviations by entries' ids, how each was built otherwise than as written
   */
  record Prepared(List<ActiveEntry> field, Map<String, List<String>> deviations) {}

  /** Takes how long an engine may need for {@code uciok} and {@code readyok} in play. */
  Prepared prepare(RunPlan plan, Duration startup) {
    resources.confinement().requireFor(plan.submissions().size());
    notices.say(resources.confinement().describe(plan.hasSubmissions()));
    Map<String, BuildResult> built = buildSubmissions(plan);
    List<ActiveEntry> field = new ArrayList<>();
    plan.entries()
        .forEach(
            (id, entry) -> {
              Connector connector =
                  entry.source() instanceof SubmissionSource
                      ? Objects.requireNonNull(built.get(id)).connector()
                      : ((ConnectableSource) entry.source()).connector(resources);
              field.add(
                  new ActiveEntry(
                      id,
                      plan.contest().name(id),
                      entry.timeControl(),
                      entry.handling(),
                      new EngineSpec(
                          connector,
                          entry.options(),
                          entry.source().builtin().isPresent(),
                          startup)));
            });
    Map<String, List<String>> deviations = new HashMap<>();
    built.forEach((id, result) -> deviations.put(id, result.deviations()));
    return new Prepared(field, deviations);
  }

  /** Returns how each submission fared, by its entry's id, and saves the intake report. */
  private Map<String, BuildResult> buildSubmissions(RunPlan plan) {
    Map<String, SubmissionSource> sources = plan.submissions();
    if (sources.isEmpty()) {
      return Map.of();
    }
    SubmissionSource any = sources.values().iterator().next();
    Map<String, String> ids = new HashMap<>();
    sources.forEach((id, source) -> ids.put(source.submission().name(), id));
    Map<String, BuildResult> built = new LinkedHashMap<>();
    try {
      any.all()
          .only(
              sources.values().stream()
                  .map(SubmissionSource::submission)
                  .collect(Collectors.toSet()))
          .prepare(
              folder.resolve("builds"),
              resources.confinement(),
              plan.tournament().concurrency(),
              plan.tournament().startup(),
              notices::say)
          .forEach(result -> built.put(ids.get(result.submission().name()), result));
    } catch (UncheckedIOException e) {
      throw new MachineFailure(e.getMessage() + ".", e);
    }
    IntakeReport intake =
        new IntakeReport(plan.contest(), plan.course(), sources, built, any.download().remarks());
    intake.remarks().forEach(notices::say);
    intake.summary().forEach(notices::say);
    notices.say("The intake report is in " + intake.write(folder));
    return built;
  }
}
