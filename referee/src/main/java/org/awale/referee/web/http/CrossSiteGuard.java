package org.awale.referee.web.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.util.NetUtil;
import java.util.List;
import java.util.Optional;

/** Keeps other sites' pages, open in a user's browser, from using the server. */
record CrossSiteGuard(String boundHost) {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
          + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  static void addSecurityHeaders(HttpHeaders response) {
    response
        .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, POLICY)
        .set("x-content-type-options", "nosniff")
        .set("cross-origin-resource-policy", "same-origin")
        .set(HttpHeaderNames.CACHE_CONTROL, "no-cache");
  }

  Optional<Response> refusal(HttpRequest request) {
    List<String> hosts = request.headers().getAll(HttpHeaderNames.HOST);
    if (hosts.size() != 1 || !isOurs(hosts.get(0).replaceFirst(":[0-9]+$", ""))) {
      return refuse(
          403,
          "This server does not go by that name. Open it by its IP address, or start it with NAME:PORT.");
    }
    String origin = request.headers().get(HttpHeaderNames.ORIGIN);
    if (origin != null && !origin.equalsIgnoreCase("http://" + hosts.get(0))) {
      return refuse(403, "Pages of other sites may not use this server.");
    }
    // No form can send this type, and a script of another site has to ask first.
    if (request.method().equals(HttpMethod.POST)
        && !String.valueOf(HttpUtil.getMimeType(request)).equalsIgnoreCase("application/json")) {
      return refuse(415, "Send the body as application/json.");
    }
    return Optional.empty();
  }

  /** DNS rebinding needs a name that the attacker owns, so any literal address is safe. */
  private boolean isOurs(String host) {
    return host.equalsIgnoreCase("localhost")
        || host.equalsIgnoreCase(boundHost)
        || NetUtil.isValidIpV4Address(host)
        || NetUtil.isValidIpV6Address(host);
  }

  private static Optional<Response> refuse(int status, String message) {
    return Optional.of(Response.error(status, message));
  }
}
