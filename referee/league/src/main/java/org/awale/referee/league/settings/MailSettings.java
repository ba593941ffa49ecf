package org.awale.referee.league.settings;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.tournament.settings.file.JsonValue;

/**
 * The teacher's SMTP server: the key {@code league.mail}. Students get the league's file, so it has
 * no password. The teacher types that on their page.
 *
 * @param user the name to log in with, or "" for a server that needs no login
 */
public record MailSettings(String host, int port, Security security, String user, String from) {
  private static final Pattern ADDRESS =
      Pattern.compile("[^\\s\\p{C}@<>,;\"()\\[\\]\\\\]+@[\\w.-]+");

  /** How the connection is encrypted. */
  public enum Security {
    STARTTLS(587),
    TLS(465),
    NONE(25);

    private final int usualPort;

    Security(int usualPort) {
      this.usualPort = usualPort;
    }

    private String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static MailSettings read(JsonValue json) {
    if (json.get("password").isPresent()) {
      throw json.refusal(
          "remove \"password\", since students get this file. Your page asks for it when you send mail.");
    }
    json.withKeys(List.of("host", "port", "security", "user", "from"));
    String host = json.require("host").text().strip();
    if (!host.matches("[\\w.-]+|[0-9a-fA-F:]+:[0-9a-fA-F]+")) {
      throw json.require("host")
          .refusal(
              "write the server's name alone, such as smtp.example.edu. A port goes into \"port\".");
    }
    int port = json.wholeNumber("port", 1, 65_535, 0);
    Security security =
        json.get("security")
            .map(
                value ->
                    value.text(
                        text ->
                            Spelling.choose("choice", text, Security.values(), Security::label)))
            .orElse(port == Security.TLS.usualPort ? Security.TLS : Security.STARTTLS);
    String user = json.get("user").map(JsonValue::text).orElse("").strip();
    if (security == Security.NONE && !user.isEmpty() && !isThisMachine(host)) {
      throw json.refusal(
          "with \"security\": \"none\", anybody on the way could read your password. Use starttls or tls.");
    }
    String from = json.require("from").text().strip();
    if (!isAddress(from)) {
      throw json.require("from").refusal("write one address alone, such as teacher@example.edu.");
    }
    return new MailSettings(host, port == 0 ? security.usualPort : port, security, user, from);
  }

  /** Tells whether a text is one address, and nothing else that a header could hold. */
  public static boolean isAddress(String text) {
    return ADDRESS.matcher(text).matches();
  }

  public static boolean isThisMachine(String host) {
    return host.matches("(?i)localhost|127(\\.\\d+){3}|\\[?::1]?");
  }
}
