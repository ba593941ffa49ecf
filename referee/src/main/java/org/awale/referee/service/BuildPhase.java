package org.awale.referee.service;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.awale.referee.config.ConnectableSource;
import org.awale.referee.config.EntryConfig;
import org.awale.referee.config.RunResources;
import org.awale.referee.config.source.SubmissionSource;
import org.awale.referee.play.ActiveEntry;
import org.awale.referee.player.Connector;
import org.awale.referee.player.EngineSpec;
import org.awale.referee.player.MachineFailure;

/**
 * Gets a run's entries ready, before any game is played: it builds the submissions, and finds the
 * way to each engine.
 *
 * @param builds where builds are kept from one run to the next, in a folder that this run has
 *     locked
 */
record BuildPhase(RunResources resources, Path builds, Notices notices) {
  static BuildPhase in(Path folder, RunResources resources, Notices notices) {
    return new BuildPhase(resources, folder.resolve("builds"), notices);
  }

  /** Takes how long an engine may need for {@code uciok} and {@code readyok} in play. */
  List<ActiveEntry> prepare(RunPlan plan, Duration startup) {
    notices.say(resources.confinement().describe(plan.hasSubmissions()));
    Map<String, Connector> built = buildSubmissions(plan);
    List<ActiveEntry> field = new ArrayList<>();
    plan.entries()
        .forEach(
            (id, entry) -> {
              Connector connector =
                  entry.source() instanceof SubmissionSource source
                      ? Objects.requireNonNull(built.get(source.submission().name()))
                      : ((ConnectableSource) entry.source()).connector(resources);
              field.add(
                  new ActiveEntry(
                      id,
                      plan.contest().name(id),
                      entry.timeControl(),
                      new EngineSpec(
                          connector,
                          entry.options(),
                          entry.source().builtin().isPresent(),
                          startup)));
            });
    return field;
  }

  private Map<String, Connector> buildSubmissions(RunPlan plan) {
    List<SubmissionSource> sources =
        plan.entries().values().stream()
            .map(EntryConfig::source)
            .filter(SubmissionSource.class::isInstance)
            .map(SubmissionSource.class::cast)
            .toList();
    if (sources.isEmpty()) {
      return Map.of();
    }
    try {
      return sources
          .get(0)
          .all()
          .only(sources.stream().map(SubmissionSource::submission).collect(Collectors.toSet()))
          .prepare(
              builds,
              resources.confinement(),
              plan.tournament().concurrency(),
              plan.tournament().startup(),
              notices::say);
    } catch (UncheckedIOException e) {
      throw new MachineFailure(e.getMessage() + ".", e);
    }
  }
}
