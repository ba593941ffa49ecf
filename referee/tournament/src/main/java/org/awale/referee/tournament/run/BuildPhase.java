package org.awale.referee.tournament.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.play.ActiveEntry;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;

/**
 * Gets a run's entries ready, before any game is played: it has those built that need it, and finds
 * the way to each engine.
 */
record BuildPhase(Phases phases, RunResources resources, Notices notices) {
  /**
   * The entries, ready to play.
   *
   * @param deviations by entries' ids, how each was built otherwise than as written
   */
  record Prepared(List<ActiveEntry> field, Map<String, List<String>> deviations) {}

  /** Takes how long an engine may need for {@code uciok} and {@code readyok} in play. */
  Prepared prepare(RunPlan plan, Duration startup) {
    resources.confinement().requireFor(plan.toBuild().size());
    notices.say(resources.confinement().describe(plan.hasSubmissions()));
    resources.confinement().describeEnvironment().ifPresent(notices::say);
    Map<String, Phases.Built> built = phases.build(plan, resources.confinement(), notices);
    List<ActiveEntry> field = new ArrayList<>();
    plan.entries()
        .forEach(
            (id, entry) -> {
              Connector connector =
                  entry.source() instanceof ConnectableSource source
                      ? source.connector(resources)
                      : Objects.requireNonNull(built.get(id), id).connector();
              field.add(active(plan, id, entry, connector, startup));
            });
    Map<String, List<String>> deviations = new HashMap<>();
    built.forEach((id, result) -> deviations.put(id, result.deviations()));
    return new Prepared(field, deviations);
  }

  static ActiveEntry active(
      RunPlan plan, String id, EntryConfig entry, Connector connector, Duration startup) {
    return new ActiveEntry(
        id,
        plan.contest().name(id),
        entry.timeControl(),
        entry
            .handling()
            .asStored(plan.contest().entry(id).current(), plan.contest().manifest().rules()),
        new EngineSpec(
            connector,
            entry.handling().protocol(),
            entry.options(),
            entry.source().builtin().isPresent(),
            startup));
  }
}
