package org.awale.referee.app.http;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a server's routes behind its guards, and turns each failure into an answer. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes its connection.
record Routing(
    CrossSiteGuard guard,
    Limits limits,
    Clients clients,
    EventStream events,
    Consumer<String> warnings) {
  static final Pattern PAGE_FILE =
      Pattern.compile("(?:/[a-z-]+){0,2}/[A-Za-z-]+(?:\\.[a-z]+)*\\.(?:css|js|svg)");

  Router router(Vertx vertx, WebSite site) {
    Router router = Router.router(vertx);
    router.route().handler(guard);
    site.uploads().forEach(upload -> new UploadReceiver(upload, clients, warnings).addTo(router));
    router.route().handler(BodyHandler.create(false).setBodyLimit(limits.bodyBytes()));
    router.route().handler(this::received);
    router.post().handler(Routing::requireJson);
    router.get("/api/events").handler(events::subscribe);
    for (Route route : site.routes()) {
      var added = router.route(HttpMethod.valueOf(route.method()), route.path());
      if (route.method().equals("GET")) {
        added.method(HttpMethod.HEAD);
      }
      added.handler(context -> answer(route, context));
    }
    router.route().handler(Routing::serveFile);
    for (int status : List.of(400, 404, 413, 417, 500)) {
      router.errorHandler(status, context -> refuse(context, status));
    }
    return router;
  }

  private void answer(Route route, RoutingContext context) {
    Request request = Request.of(context);
    Responder client = new HttpResponder(context, clients, this::refusalFor);
    context
        .vertx()
        .executeBlocking(Executors.callable(() -> route.handler().accept(request, client)), false)
        .onFailure(client::fail);
  }

  private void received(RoutingContext context) {
    clients.awaitAnswer(context);
    context.next();
  }

  /** No form can send this type, and a script of another site has to ask first. */
  private static void requireJson(RoutingContext context) {
    if (context.parsedHeaders().contentType().value().equalsIgnoreCase("application/json")) {
      context.next();
    } else {
      Response.error(415, "Send the body as application/json.").send(context.response());
    }
  }

  private static void serveFile(RoutingContext context) {
    HttpMethod method = context.request().method();
    String path = context.normalizedPath();
    Response answer =
        !method.equals(HttpMethod.GET) && !method.equals(HttpMethod.HEAD)
            ? Response.error(405, "This address can only be read, with GET.")
            : PAGE_FILE.matcher(path).matches()
                ? Response.file(path.substring(1))
                : Response.notFound();
    answer.send(context.response());
  }

  private Response refusalFor(@Nullable Throwable cause) {
    if (cause instanceof BadRequest) {
      return Response.error(400, String.valueOf(cause.getMessage()));
    }
    if (cause instanceof Refused refused) {
      return refused.response();
    }
    // The cause may name a path, which is not for spectators.
    warnings.accept(
        "a web request failed: "
            + (cause == null ? "" : Objects.requireNonNullElse(cause.getMessage(), cause)));
    return Response.error(500, "The server could not answer. Its terminal says why.");
  }

  private void refuse(RoutingContext context, int status) {
    if (status == 500) {
      refusalFor(context.failure()).send(context.response());
    } else if (status == 413) {
      context.response().putHeader("connection", "close");
      Response.error(413, "The body is over " + limits.bodyBytes() / 1024 + " KiB.")
          .send(context.response());
      context.request().connection().close();
    } else {
      (status == 404 ? Response.notFound() : Response.error(status, "The request is malformed."))
          .send(context.response());
    }
  }
}
