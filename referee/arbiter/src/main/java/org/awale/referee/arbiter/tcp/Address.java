package org.awale.referee.arbiter.tcp;

import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/** A host and a port, as a user wrote them. The host is looked up each time it is needed. */
public record Address(String host, int port) {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int HIGHEST_PORT = 65_535;
  private static final Pattern FORM =
      Pattern.compile("(?:(?:\\[([\\w:.%]{2,64})]|([\\w.-]{1,253})):)?([0-9]{1,5})");

  /** Reads the {@code [HOST:]PORT} of a server to open. Port 0 stands for any free one. */
  public static Address toListenOn(String text) {
    Matcher form = FORM.matcher(text.strip());
    if (!form.matches() || Integer.parseInt(form.group(3)) > HIGHEST_PORT) {
      throw refusal(text);
    }
    String host = form.group(1) != null ? form.group(1) : form.group(2);
    return new Address(host == null ? LOOPBACK : host, Integer.parseInt(form.group(3)));
  }

  /** Reads the {@code [HOST:]PORT} of a peer. */
  public static Address toConnectTo(String text) {
    Address address = toListenOn(text);
    if (address.port == 0) {
      throw refusal(text);
    }
    return address;
  }

  InetSocketAddress resolve() throws UnknownHostException {
    InetSocketAddress resolved = new InetSocketAddress(host, port);
    if (resolved.isUnresolved()) {
      throw new UnknownHostException("no such host");
    }
    return resolved;
  }

  @Override
  public String toString() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }

  private static InputException refusal(String text) {
    return new InputException(
        Text.quoted(text)
            + " is not an address. Write HOST:PORT with a port from 1 to 65535, as in localhost:7070 or [::1]:7070.");
  }
}
