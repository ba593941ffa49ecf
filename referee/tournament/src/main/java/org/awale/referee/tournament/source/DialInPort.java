package org.awale.referee.tournament.source;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.awale.referee.arbiter.tcp.Address;
import org.awale.referee.arbiter.tcp.DialInConnector;
import org.awale.referee.arbiter.tcp.Listener;
import org.awale.referee.arbiter.tcp.Network;
import org.awale.referee.arbiter.tcp.Tls;
import org.awale.referee.arbiter.tcp.Token;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/** A port on which the referee listens, with all the entries that dial in to it. */
public final class DialInPort {
  /**
   * An entry that dials in.
   *
   * @param connections how many games it plays at once, at most
   * @param patience how long its games wait while it is away
   */
  public record Caller(String name, Token token, int connections, Duration patience) {}

  private final Address address;
  private final @Nullable Tls tls;
  private final List<Caller> callers = new ArrayList<>();

  public DialInPort(Address address, @Nullable Tls tls) {
    this.address = address;
    this.tls = tls;
  }

  /** Adds an entry to those that are expected, and returns its engine. */
  public DialInSource register(Caller caller) {
    for (Caller other : callers) {
      if (other.token().sameAs(caller.token())) {
        throw new InputException(
            Text.quoted(other.name()) + " has the same token. Give each entry its own.");
      }
    }
    callers.add(caller);
    return new DialInSource(caller.name(), this);
  }

  /** Opens the port once it knows every token, so that no early caller is refused. */
  Map<String, DialInConnector> open(Network network, Consumer<String> notices) {
    Listener listener = new Listener(network, tls, notices);
    Map<String, DialInConnector> connectors = new HashMap<>();
    for (Caller caller : callers) {
      String name = Text.quoted(caller.name());
      DialInConnector dialIn =
          new DialInConnector(
              caller.connections(), caller.patience(), news -> notices.accept(name + " " + news));
      listener.expect(caller.token(), dialIn::enter);
      connectors.put(caller.name(), dialIn);
    }
    Address opened = listener.open(address);
    notices.accept("Dial-in: listening on " + opened);
    return connectors;
  }
}
