package org.awale.referee.tournament.source;

import org.awale.referee.arbiter.player.Connector;

/** A source that needs no part in a run's build phase. */
public interface ConnectableSource extends EngineSource {
  /** Returns the way to the engine. It is called once in a run. */
  Connector connector(RunResources resources);
}
