package org.awale.referee.config.source;

import java.util.Map;
import org.awale.referee.config.EngineSource;
import org.awale.referee.config.RunResources;
import org.awale.referee.player.Connector;

/** An engine that calls the referee, and is known by its token. */
public record DialInSource(String name, DialInPort port) implements EngineSource {
  @Override
  public Map<String, String> fingerprint() {
    return Map.of("kind", "dial-in");
  }

  @Override
  public Connector connector(RunResources resources) {
    return Switchboard.of(resources).lobby(port, name);
  }
}
