package org.awale.referee.arbiter.tcp;

import java.net.IDN;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/** The sites whose pages may open a WebSocket, as browsers write them in an Origin header. */
public final class Origins {
  /** What a browser sends for a file, and for a sandboxed frame of any site. */
  private static final String NO_SITE = "null";

  private static final String EXAMPLE = "http://localhost:8000";
  private static final String SERVE_THE_FILE =
      "Serve the page's folder with `python3 -m http.server --bind 127.0.0.1 8000`, open %1$s, and add --allow-origin %1$s. Any site can pose as a file, so --allow-origin null works only with --token-file."
          .formatted(EXAMPLE);

  private static final String HOST = "[\\p{L}\\p{N}._-]{1,253}|\\[[0-9a-f:.]{2,45}]";
  private static final Pattern PAGE =
      Pattern.compile("([a-z][a-z0-9+.-]{0,31})://(" + HOST + ")(?::([0-9]{1,5}))?([/?#].*)?");

  private final Set<String> sites = new LinkedHashSet<>();

  /** Reads the values of {@code --allow-origin}, each of which may be a page's whole address. */
  public Origins(List<String> flags, boolean hasToken) {
    for (String flag : flags) {
      String site = siteOf(flag);
      if (flag.contains("*")) {
        throw new InputException(
            "--allow-origin takes no *, since any site that you visit could then use this machine. Name each site, as in --allow-origin "
                + EXAMPLE);
      }
      if (site == null || WebSocketUrl.isMeant(site)) {
        throw new InputException(
            "--allow-origin needs the start of the page's own address, as in %s, not %s."
                .formatted(EXAMPLE, Text.quoted(flag)));
      }
      if (site.equals(NO_SITE) && !hasToken) {
        throw new InputException(
            "--allow-origin " + Text.quoted(flag) + " would let every site in. " + SERVE_THE_FILE);
      }
      sites.add(site);
    }
  }

  String summary() {
    return "Programs may connect, "
        + (sites.isEmpty()
            ? "but no web page until --allow-origin names its site."
            : "and every page of " + String.join(", ", sites));
  }

  /** Returns why a request with this header is refused. A malformed one is never repeated. */
  Optional<String> refusal(String header) {
    String site = siteOf(header);
    if (site == null) {
      return Optional.of("Refused a client whose Origin header names no site.");
    }
    String word = site.contains("[") ? '"' + site + '"' : site;
    String reason =
        site.equals(NO_SITE)
            ? "a file or a sandboxed frame (origin null). " + SERVE_THE_FILE
            : site + ". If you trust that site, start the bridge with --allow-origin " + word;
    return sites.contains(site) ? Optional.empty() : Optional.of("Refused a page from " + reason);
  }

  private static @Nullable String siteOf(String address) {
    String text = address.strip().toLowerCase(Locale.ROOT);
    Matcher page = PAGE.matcher(text);
    if (text.startsWith("file:") || text.equals(NO_SITE)) {
      return NO_SITE;
    }
    if (!page.matches()) {
      return null;
    }
    try {
      String host = IDN.toASCII(page.group(2), IDN.ALLOW_UNASSIGNED);
      int port = page.group(3) == null ? 0 : Address.toConnectTo(page.group(3)).port();
      boolean implied =
          port == 0 || Set.of("http:80", "https:443").contains(page.group(1) + ":" + port);
      return host.matches(HOST) ? page.group(1) + "://" + host + (implied ? "" : ":" + port) : null;
    } catch (IllegalArgumentException | InputException badHostOrPort) {
      return null;
    }
  }
}
