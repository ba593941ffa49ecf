package org.awale.referee.config.source;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.awale.referee.player.tcp.Address;
import org.awale.referee.player.tcp.Listener;
import org.awale.referee.player.tcp.Lobby;
import org.awale.referee.player.tcp.Network;
import org.awale.referee.player.tcp.Tls;
import org.awale.referee.player.tcp.Token;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import org.jspecify.annotations.Nullable;

/** A port on which the referee listens, with all the entries that dial in to it. */
public final class DialInPort {
  /**
   * An entry that dials in.
   *
   * @param connections how many games it plays at once, at most
   * @param patience how long its games wait while it is away
   */
  public record Guest(String name, Token token, int connections, Duration patience) {}

  private final Address address;
  private final @Nullable Tls tls;
  private final List<Guest> guests = new ArrayList<>();

  public DialInPort(Address address, @Nullable Tls tls) {
    this.address = address;
    this.tls = tls;
  }

  /** Adds an entry to those that are expected, and returns its engine. */
  public DialInSource invite(Guest guest) {
    for (Guest other : guests) {
      if (other.token().sameAs(guest.token())) {
        throw new InputException(
            Text.quoted(other.name()) + " has the same token. Give each entry its own.");
      }
    }
    guests.add(guest);
    return new DialInSource(guest.name(), this);
  }

  /** Opens the port once it knows every token, so that no early caller is refused. */
  Map<String, Lobby> open(Network network, Consumer<String> notices) {
    Listener listener = new Listener(network, address, tls);
    Map<String, Lobby> lobbies = new HashMap<>();
    for (Guest guest : guests) {
      String name = Text.quoted(guest.name());
      Lobby lobby =
          new Lobby(
              guest.connections(), guest.patience(), news -> notices.accept(name + " " + news));
      listener.expect(guest.token(), lobby::enter);
      lobbies.put(guest.name(), lobby);
    }
    Address opened = listener.open(warning -> notices.accept("warning: " + warning));
    notices.accept("Dial-in: listening on " + opened);
    return lobbies;
  }
}
