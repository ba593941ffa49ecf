package org.awale.referee.app.http;

import io.netty.util.NetUtil;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/** Reads {@code [HOST:]PORT}. Without a host, only this machine can connect. */
public final class ListenAddress {
  private static final Pattern FORM = Pattern.compile("(?:(.+):)?([0-9]{1,5})");
  private static final int HIGHEST_PORT = 65_535;

  private ListenAddress() {}

  public static InetSocketAddress parse(String text) {
    Matcher address = FORM.matcher(text);
    if (!address.matches() || Integer.parseInt(address.group(2)) > HIGHEST_PORT) {
      throw new InputException(
          Text.quoted(text)
              + " is not a port. Write PORT or HOST:PORT, as in 8080 or 0.0.0.0:8080.");
    }
    String host = address.group(1) == null ? "127.0.0.1" : address.group(1);
    return new InetSocketAddress(host, Integer.parseInt(address.group(2)));
  }

  /** Returns the hosts to tell other machines: for a wildcard, this one's IPv4 addresses. */
  static List<String> outwardHosts(InetSocketAddress bound) {
    if (!bound.getAddress().isAnyLocalAddress()) {
      return List.of(bound.getHostString());
    }
    return NetUtil.NETWORK_INTERFACES.stream()
        .flatMap(NetworkInterface::inetAddresses)
        .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
        .map(InetAddress::getHostAddress)
        .toList();
  }
}
