package org.awale.referee.tournament.source;

import java.util.Map;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.tournament.model.StoredEntry;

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
