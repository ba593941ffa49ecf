package org.awale.referee.tournament.source;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.jspecify.annotations.Nullable;

/** What the engines of one run share. Closing it ends them all. */
public final class RunResources implements AutoCloseable {
  private final Reaper reaper = new Reaper();
  private final Consumer<String> notices;
  private final Confinement confinement;
  private final boolean isTournament;
  private @Nullable NetworkEndpoints endpoints;

  /** For an engine outside a tournament. Takes the place for sentences that the user should see. */
  public RunResources(Consumer<String> notices, Environment environment) {
    this.notices = notices;
    isTournament = false;
    confinement =
        Confinement.open(SandboxMode.OFF, Limits.DEFAULT, List.of(), reaper).in(environment);
  }

  /** Refuses a run that requires a sandbox where there can be none. */
  public RunResources(Consumer<String> notices, Isolation isolation, Path results) {
    this.notices = notices;
    isTournament = true;
    confinement =
        Confinement.open(
                isolation.mode(),
                isolation.limits(),
                isolation.hiding(withOtherShards(results)).hidden(),
                reaper)
            .in(isolation.environment());
  }

  /**
   * A shard of `slurm` lies in RESULTS/shards, beside the others and the secret of the openings.
   */
  private static List<Path> withOtherShards(Path results) {
    Path parent = results.toAbsolutePath().normalize().getParent();
    return parent != null && parent.endsWith("shards")
        ? List.of(results, parent, parent.resolve("..").normalize())
        : List.of(results);
  }

  public Confinement confinement() {
    return confinement;
  }

  public boolean isTournament() {
    return isTournament;
  }

  public Reaper reaper() {
    return reaper;
  }

  public void notice(String sentence) {
    notices.accept(sentence);
  }

  /** Returns the run's network, which is only started if an entry needs it. */
  public synchronized NetworkEndpoints endpoints() {
    if (endpoints == null) {
      endpoints = new NetworkEndpoints(notices);
    }
    return endpoints;
  }

  @Override
  public synchronized void close() {
    reaper.close();
    if (endpoints != null) {
      endpoints.close();
    }
  }
}
