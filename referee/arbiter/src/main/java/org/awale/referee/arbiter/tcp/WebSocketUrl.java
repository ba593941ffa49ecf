package org.awale.referee.arbiter.tcp;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * Where a WebSocket server is.
 *
 * @param resource the path and the query, which may be empty
 */
public record WebSocketUrl(boolean secure, Address address, String resource) {
  private static final Pattern SCHEME = Pattern.compile("(?i)wss?:");

  /** The slashes may be left out, as they are in {@code tcp:HOST:PORT}. */
  private static final Pattern FORM =
      Pattern.compile("(?i)ws(?<tls>s)?:(?://)?(?<server>[^/?#]+)(?<resource>[/?][^#]*)?");

  /** Tells whether a text is meant as one. {@code ws:7070} is a port on the host named ws. */
  public static boolean isMeant(String text) {
    return SCHEME.matcher(text.strip()).lookingAt() && !text.strip().matches("\\w+:[0-9]+");
  }

  public static WebSocketUrl parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    if (!form.matches()) {
      throw refusal(text);
    }
    boolean secure = form.group("tls") != null;
    String server = form.group("server");
    String resource = form.group("resource") == null ? "" : form.group("resource");
    try {
      return new WebSocketUrl(
          secure,
          Address.toConnectTo(
              server.matches("(.*:)?[0-9]+") ? server : server + (secure ? ":443" : ":80")),
          new URI(resource).toASCIIString());
    } catch (InputException | URISyntaxException e) {
      throw refusal(text);
    }
  }

  /** Returns it with its query. */
  public String whole() {
    return (secure ? "wss://" : "ws://") + address + resource;
  }

  /** Leaves the query out, since services put their keys there. */
  @Override
  public String toString() {
    return withoutQuery(whole());
  }

  private static String withoutQuery(String url) {
    return url.split("\\?", 2)[0];
  }

  private static InputException refusal(String text) {
    return new InputException(
        Text.quoted(withoutQuery(text))
            + " is not a WebSocket's address. Write it as in ws://localhost:7070 or wss://example.org/oware.");
  }
}
