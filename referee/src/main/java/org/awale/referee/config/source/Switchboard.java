package org.awale.referee.config.source;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.awale.referee.config.RunResources;
import org.awale.referee.player.tcp.Lobby;
import org.awale.referee.player.tcp.Network;

/** The network of one run, and the ports that it has open. */
final class Switchboard {
  private final Network network = new Network();
  private final Map<DialInPort, Map<String, Lobby>> lobbies = new HashMap<>();
  private final RunResources resources;

  private Switchboard(RunResources resources) {
    this.resources = resources;
    resources.onClose(network::close);
  }

  static Switchboard of(RunResources resources) {
    return resources.shared(Switchboard.class, () -> new Switchboard(resources));
  }

  Network network() {
    return network;
  }

  synchronized Lobby lobby(DialInPort port, String entry) {
    return Objects.requireNonNull(
        lobbies.computeIfAbsent(port, closed -> closed.open(network, resources)).get(entry));
  }
}
