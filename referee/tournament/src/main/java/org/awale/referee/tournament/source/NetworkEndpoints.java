package org.awale.referee.tournament.source;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.awale.referee.arbiter.tcp.DialInConnector;
import org.awale.referee.arbiter.tcp.Network;

/** The network of one run, and the ports that it has open. */
public final class NetworkEndpoints implements AutoCloseable {
  private final Network network = new Network();
  private final Map<DialInPort, Map<String, DialInConnector>> connectors = new HashMap<>();
  private final Consumer<String> notices;

  public NetworkEndpoints(Consumer<String> notices) {
    this.notices = notices;
  }

  Network network() {
    return network;
  }

  synchronized DialInConnector dialIn(DialInPort port, String entry) {
    return Objects.requireNonNull(
        connectors.computeIfAbsent(port, closed -> closed.open(network, notices)).get(entry));
  }

  @Override
  public void close() {
    network.close();
  }
}
