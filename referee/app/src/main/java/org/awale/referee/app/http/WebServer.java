package org.awale.referee.app.http;

import io.netty.util.NetUtil;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.SocketAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.jspecify.annotations.Nullable;

/** An HTTP server on one event loop, with a few threads for the routes. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing follows a close.
public final class WebServer implements AutoCloseable {
  private static final int WORKERS = 4;

  /** The kernel would otherwise hold megabytes for a stalled spectator before we noticed. */
  private static final int SEND_BUFFER_BYTES = 64 << 10;

  /** Ends a connection that cannot be closed in good order, since its client reads nothing. */
  private static final int IDLE_SECONDS = 120;

  private static final int CLOSING_MILLIS = 2_000;

  private final Vertx vertx =
      Vertx.vertx(
          new VertxOptions()
              .setEventLoopPoolSize(1)
              .setWorkerPoolSize(WORKERS)
              .setUseDaemonThread(true)
              // On a busy machine, Vert.x would fill the terminal with warnings of slow threads.
              .setBlockedThreadCheckInterval(Integer.MAX_VALUE)
              .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));

  private final InetSocketAddress requested;
  private final Consumer<String> warnings;
  private final EventStream events;
  private final String scheme;
  private final int port;

  /** Starts to serve some routes over plain HTTP, or says why it cannot. */
  public WebServer(
      InetSocketAddress address, Limits limits, List<Route> routes, Consumer<String> warnings) {
    this(address, limits, new WebSite(routes, List.of(), List.of(), null), warnings);
  }

  /** Starts to listen, or says why it cannot. */
  public WebServer(
      InetSocketAddress address, Limits limits, WebSite site, Consumer<String> warnings) {
    this.requested = address;
    this.warnings = warnings;
    Context loop = vertx.getOrCreateContext();
    Clients clients = new Clients(vertx, limits);
    events = new EventStream(loop, clients);
    CrossSiteGuard guard =
        new CrossSiteGuard(
            Stream.concat(Stream.of(address.getHostString()), site.names().stream()).toList());
    TlsFiles tls = site.tls();
    scheme = tls == null ? "http" : "https";
    HttpServer server =
        vertx
            .createHttpServer(options(tls))
            .connectionHandler(clients::admit)
            // A reset or a broken pipe is the client's way of leaving.
            .exceptionHandler(left -> {})
            .invalidRequestHandler(
                request -> {
                  Response.error(400, "The request is malformed, or its head is over 8 KiB.")
                      .send(request.response());
                  request.connection().close();
                })
            .requestHandler(
                new Routing(guard, limits, clients, events, warnings).router(vertx, site));
    port = listen(server);
    if (tls != null) {
      tls.follow(vertx, server, warnings);
    }
  }

  public int port() {
    return port;
  }

  /** Returns the addresses at which other machines reach it. */
  public List<String> outwardUrls() {
    return requested.getAddress().isLoopbackAddress()
        ? List.of()
        : ListenAddress.outwardHosts(requested).stream().map(this::url).toList();
  }

  /** Returns the address to open on this machine. */
  public String url() {
    String host =
        requested.getAddress().isAnyLocalAddress() ? "localhost" : requested.getHostString();
    return url(host);
  }

  /** Says who else can connect and where, unless only this machine can. */
  public void warnIfExposed(String whatTheyCanDo) {
    if (!requested.getAddress().isLoopbackAddress()) {
      String urls = outwardUrls().stream().map(url -> " " + url).collect(Collectors.joining());
      warnings.accept(
          "the pages have no password and no TLS: anybody who can reach this port can "
              + whatTheyCanDo
              + (urls.isEmpty() ? "." : ", at" + urls));
    }
  }

  public EventStream events() {
    return events;
  }

  /** Lets the spectators have the last events, and stops. */
  @Override
  public void close() {
    awaitBriefly(events.end());
    awaitBriefly(vertx.close());
  }

  private HttpServerOptions options(@Nullable TlsFiles tls) {
    HttpServerOptions options =
        new HttpServerOptions()
            .setHttp2ClearTextEnabled(false)
            .setMaxFormFields(UploadReceiver.MOST_FIELDS)
            .setSendBufferSize(SEND_BUFFER_BYTES)
            .setIdleTimeout(IDLE_SECONDS);
    return tls == null ? options : options.setSsl(true).setKeyCertOptions(tls.read(vertx));
  }

  private static void awaitBriefly(Future<?> work) {
    work.toCompletionStage()
        .toCompletableFuture()
        .orTimeout(CLOSING_MILLIS, TimeUnit.MILLISECONDS)
        .handle((done, failure) -> work)
        .join();
  }

  private String url(String host) {
    return scheme + "://" + NetUtil.toSocketAddressString(host, port) + "/";
  }

  private int listen(HttpServer server) {
    Future<HttpServer> bound =
        requested.isUnresolved()
            ? Future.failedFuture("no such host")
            : server.listen(SocketAddress.inetSocketAddress(requested));
    try {
      return bound.toCompletionStage().toCompletableFuture().join().actualPort();
    } catch (CompletionException e) {
      close();
      throw new InputException(
          "cannot listen on "
              + NetUtil.toSocketAddressString(requested.getHostString(), requested.getPort())
              + ": "
              + bound.cause().getMessage()
              + ". Choose another address, or port 0 for any free one.",
          e);
    }
  }
}
