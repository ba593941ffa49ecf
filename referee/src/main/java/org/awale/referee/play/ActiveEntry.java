package org.awale.referee.play;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.awale.referee.config.EntryConfig;
import org.awale.referee.config.RunResources;
import org.awale.referee.player.Connector;
import org.awale.referee.player.EngineSpec;

/** An entry during a run: the way to its engine, and what its games share. */
record ActiveEntry(EntryConfig entry, EngineSpec spec, Semaphore freeLinks, StartupBackoff starts) {

  static ActiveEntry of(EntryConfig entry, RunResources resources, Duration startup) {
    Connector connector = entry.source().connector(resources);
    EngineSpec spec =
        new EngineSpec(connector, entry.options(), entry.source().builtin().isPresent(), startup);
    return new ActiveEntry(
        entry, spec, new Semaphore(connector.capacity(), true), new StartupBackoff(startup));
  }

  String name() {
    return entry.name();
  }
}
