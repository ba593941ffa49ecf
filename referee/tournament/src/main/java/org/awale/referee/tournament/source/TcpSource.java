package org.awale.referee.tournament.source;

import java.util.Map;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.tcp.TcpConnector;
import org.awale.referee.tournament.model.StoredEntry;

/**
 * An engine that listens on a TCP port, for plain lines or for WebSocket.
 *
 * @param connections how many games it plays at once, at most
 */
public record TcpSource(Endpoint server, int connections) implements ConnectableSource {
  /**
   * The address and the framing are left out: they say nothing of the version, and a server may
   * move.
   */
  @Override
  public Map<String, String> fingerprint() {
    return Map.of("kind", "tcp");
  }

  @Override
  public StoredEntry.Kind kind() {
    return StoredEntry.Kind.REMOTE;
  }

  @Override
  public Connector connector(RunResources resources) {
    return new TcpConnector(resources.endpoints().network(), server, connections);
  }
}
