package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.tcp.Address;
import org.awale.referee.arbiter.tcp.Tls;
import org.awale.referee.arbiter.tcp.Token;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.source.DialInPort;
import org.awale.referee.tournament.source.EngineSource;

/**
 * Reads the entries of one file that have {@code dialIn}. Those with one address share its port.
 */
final class DialInEntries {
  static final List<String> KEYS =
      List.of("dialIn", "token", "tokenFile", "tlsCert", "tlsKey", "connections", "waitMs");

  private static final Duration DEFAULT_WAIT = Duration.ofMinutes(2);
  private static final long LONGEST_WAIT_MILLIS = Duration.ofDays(1).toMillis();

  private record SharedPort(DialInPort port, List<Path> tlsFiles) {}

  private final Map<Address, SharedPort> ports = new HashMap<>();

  EngineSource read(String name, JsonValue entry, Path base) {
    Token token =
        TcpEntries.token(entry, base)
            .orElseThrow(
                () -> entry.refusal("an entry that dials in needs a \"token\" to be known by."));
    Duration patience =
        entry
            .get("waitMs")
            .map(value -> Duration.ofMillis(value.wholeNumber(0L, LONGEST_WAIT_MILLIS)))
            .orElse(DEFAULT_WAIT);
    DialInPort.Caller caller =
        new DialInPort.Caller(name, token, TcpEntries.connections(entry).orElse(1), patience);
    DialInPort port = port(entry, base);
    return entry.placed(() -> port.register(caller));
  }

  private DialInPort port(JsonValue entry, Path base) {
    Address address = entry.require("dialIn").text(Address::toListenOn);
    List<Path> files =
        entry.get("tlsCert").isPresent() || entry.get("tlsKey").isPresent()
            ? List.of(entry.require("tlsCert").path(base), entry.require("tlsKey").path(base))
            : List.of();
    SharedPort shared =
        ports.computeIfAbsent(address, key -> entry.placed(() -> newPort(key, files)));
    if (!shared.tlsFiles().equals(files)) {
      throw entry.refusal(
          "it shares "
              + address
              + " with an earlier entry. Give both the same \"tlsCert\" and \"tlsKey\".");
    }
    return shared.port();
  }

  private static SharedPort newPort(Address address, List<Path> tlsFiles) {
    Tls tls = tlsFiles.isEmpty() ? null : Tls.server(tlsFiles.get(0), tlsFiles.get(1));
    return new SharedPort(new DialInPort(address, tls), tlsFiles);
  }
}
