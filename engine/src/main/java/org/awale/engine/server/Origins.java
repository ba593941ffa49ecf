package org.awale.engine.server;

import java.net.IDN;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The sites whose pages may open a WebSocket, each as a browser names it (RFC 6454). */
public final class Origins {
  /** The origin of a page from a file, and of any site's sandboxed frame. */
  private static final String OPAQUE = "null";

  private static final String FOR_FILES =
      "Serve the page's folder with `python3 -m http.server --bind 127.0.0.1 8000`, open"
          + " http://localhost:8000, and add --allow-origin http://localhost:8000. Any site can"
          + " pose as a file, so --allow-origin null works only with --token-file";

  private static final Map<String, Integer> DEFAULT_PORTS = Map.of("http", 80, "https", 443);
  private static final Pattern URL =
      Pattern.compile(
          "(?<scheme>[a-z][a-z0-9+.-]{0,31})://(?<host>[\\p{L}\\p{N}._-]{1,253}|\\[[0-9a-f:.]{2,45}])"
              + "(?::(?<port>[0-9]{1,5}))?(?:[/?#].*)?");

  private final List<String> allowed;

  private Origins(List<String> allowed) {
    this.allowed = allowed;
  }

  /**
   * Reads origins as people type them, which may be a page's whole address.
   *
   * @throws IllegalArgumentException if one is no origin, or would let every site in
   */
  public static Origins named(List<String> typed, boolean hasToken) {
    return new Origins(typed.stream().map(text -> checked(text, hasToken)).distinct().toList());
  }

  public String summary() {
    return allowed.isEmpty()
        ? "programs may connect, but no web page until --allow-origin names its site"
        : "programs may connect, and every page of " + String.join(", ", allowed);
  }

  /** Why a request with this Origin header is refused. It repeats only a well-formed origin. */
  Optional<String> refusal(String header) {
    String origin = canonical(header).orElse(null);
    if (origin == null) {
      return Optional.of("Refused a client whose Origin header names no site.");
    }
    if (allowed.contains(origin)) {
      return Optional.empty();
    }
    return Optional.of(
        origin.equals(OPAQUE)
            ? "Refused a page from a file or a sandboxed frame (origin null). " + FOR_FILES + "."
            : "Refused a page of %s. If you trust that site, start the server with --allow-origin %s"
                .formatted(origin, origin.contains("[") ? '"' + origin + '"' : origin));
  }

  private static String checked(String text, boolean hasToken) {
    if (text.contains("*")) {
      throw new IllegalArgumentException(
          "takes no *, since any site that you visit could then use this machine. Name each site,"
              + " as in --allow-origin http://localhost:8000");
    }
    String origin = canonical(text).orElse("");
    if (origin.isEmpty() || origin.matches("wss?:.*")) {
      throw new IllegalArgumentException(
          "needs the start of the page's own address, as in http://localhost:8000, not " + text);
    }
    if (origin.equals(OPAQUE) && !hasToken) {
      throw new IllegalArgumentException(text + " would let every site in. " + FOR_FILES);
    }
    return origin;
  }

  private static Optional<String> canonical(String text) {
    String lower = text.strip().toLowerCase(Locale.ROOT);
    if (lower.equals(OPAQUE) || lower.startsWith("file:")) {
      return Optional.of(OPAQUE);
    }
    Matcher url = URL.matcher(lower);
    if (!url.matches()) {
      return Optional.empty();
    }
    String scheme = url.group("scheme");
    int usual = DEFAULT_PORTS.getOrDefault(scheme, 0);
    int port = url.group("port") == null ? usual : Integer.parseInt(url.group("port"));
    try {
      String site = scheme + "://" + IDN.toASCII(url.group("host"), IDN.ALLOW_UNASSIGNED);
      return Optional.of(port == usual ? site : site + ":" + port)
          .filter(origin -> port <= 65_535 && URL.matcher(origin).matches());
    } catch (IllegalArgumentException notAHostName) {
      return Optional.empty();
    }
  }
}
