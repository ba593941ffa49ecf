package org.awale.referee.app.http;

import io.netty.util.NetUtil;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.List;

/** Keeps other sites' pages, open in a user's browser, from using the server. */
record CrossSiteGuard(List<String> names) implements Handler<RoutingContext> {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
          + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  @Override
  public void handle(RoutingContext context) {
    context
        .response()
        .putHeader("content-security-policy", POLICY)
        .putHeader("x-content-type-options", "nosniff")
        .putHeader("cross-origin-resource-policy", "same-origin")
        .putHeader("referrer-policy", "no-referrer")
        .putHeader(
            "cache-control",
            context.request().headers().contains("authorization") ? "no-store" : "no-cache");
    HttpServerRequest request = context.request();
    List<String> hosts = request.headers().getAll("host");
    if (hosts.size() != 1 || !isOurs(hosts.get(0).replaceFirst(":[0-9]+$", ""))) {
      Response.error(
              403,
              "This server does not go by that name. Open it by its IP address, or start it with NAME:PORT. A proxy must leave Host as the server's own address.")
          .send(context.response());
    } else if (isFromAnotherSite(request, hosts.get(0))) {
      Response.error(403, "Pages of other sites may not use this server.").send(context.response());
    } else {
      context.next();
    }
  }

  /** DNS rebinding needs a name that the attacker owns, so any literal address is safe. */
  private boolean isOurs(String host) {
    return host.equalsIgnoreCase("localhost")
        || names.stream().anyMatch(host::equalsIgnoreCase)
        || NetUtil.isValidIpV4Address(host)
        || NetUtil.isValidIpV6Address(host);
  }

  /**
   * Behind a proxy, the origin of our own pages is not our host. So they add a header, which a
   * browser lets no other site send without asking us first. A module script cannot add it, but the
   * pages' files hold no secret.
   */
  private static boolean isFromAnotherSite(HttpServerRequest request, String host) {
    String origin = request.getHeader("origin");
    return origin != null
        && !origin.equalsIgnoreCase(request.scheme() + "://" + host)
        && !"awale".equals(request.getHeader("x-requested-with"))
        && !Routing.PAGE_FILE.matcher(request.path()).matches();
  }
}
