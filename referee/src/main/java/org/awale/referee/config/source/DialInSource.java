package org.awale.referee.config.source;

import java.util.Map;
import org.awale.referee.config.ConnectableSource;
import org.awale.referee.config.RunResources;
import org.awale.referee.player.Connector;
import org.awale.referee.tournament.StoredEntry;

/** An engine that calls the referee, and is known by its token. */
public record DialInSource(String name, DialInPort port) implements ConnectableSource {
  @Override
  public Map<String, String> fingerprint() {
    return Map.of("kind", "dial-in");
  }

  @Override
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.REMOTE;
  }

  @Override
  public Connector connector(RunResources resources) {
    return resources.endpoints().dialIn(port, name);
  }
}
