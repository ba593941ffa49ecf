package org.awale.referee.web.http;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.awale.referee.text.InputException;

/** An HTTP server on one event loop, with a few threads for the routes. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing follows a close.
public final class WebServer implements AutoCloseable {
  private static final int WORKERS = 4;

  /** The kernel would otherwise hold megabytes for a stalled spectator before we noticed. */
  private static final int SEND_BUFFER_BYTES = 64 << 10;

  private final EventLoopGroup loop =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("web", true), NioIoHandler.newFactory());

  /** Its queue is bounded by the connections, since each has one request in hand at most. */
  private final ExecutorService workers =
      Executors.newFixedThreadPool(WORKERS, new DefaultThreadFactory("web-routes", true));

  private final EventStream events = new EventStream(loop.next());
  private final InetSocketAddress requested;
  private final Limits limits;
  private final Routes routes;
  private final Consumer<String> warnings;
  private final int port;
  private int connections;

  /** Starts to listen, or says why it cannot. */
  public WebServer(
      InetSocketAddress address, Limits limits, Routes routes, Consumer<String> warnings) {
    this.requested = address;
    this.limits = limits;
    this.routes = routes;
    this.warnings = warnings;
    this.port = bind();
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
      String urls =
          ListenAddress.outwardHosts(requested).stream()
              .map(host -> " " + url(host))
              .collect(Collectors.joining());
      warnings.accept(
          "the pages have no password and no TLS: anybody who can reach this port can "
              + whatTheyCanDo
              + (urls.isEmpty() ? "." : ", at" + urls));
    }
  }

  public EventStream events() {
    return events;
  }

  @Override
  public void close() {
    workers.shutdownNow();
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private String url(String host) {
    return "http://" + NetUtil.toSocketAddressString(host, port) + "/";
  }

  private int bind() {
    ChannelFuture bound =
        new ServerBootstrap()
            .group(loop)
            .channel(NioServerSocketChannel.class)
            .childOption(ChannelOption.SO_SNDBUF, SEND_BUFFER_BYTES)
            .childHandler(
                new ChannelInitializer<Channel>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    admit(channel);
                  }
                })
            .bind(requested)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      close();
      throw new InputException(
          "cannot listen on "
              + NetUtil.toSocketAddressString(requested.getHostString(), requested.getPort())
              + ": "
              + (requested.isUnresolved() ? "no such host" : bound.cause().getMessage())
              + ". Choose another address, or port 0 for any free one.",
          bound.cause());
    }
    return ((InetSocketAddress) bound.channel().localAddress()).getPort();
  }

  private void admit(Channel channel) {
    if (connections >= limits.connections()) {
      channel.close();
      return;
    }
    connections++;
    channel.closeFuture().addListener(closed -> connections--);
    Connection connection =
        new Connection(
            new CrossSiteGuard(requested.getHostString()),
            new Deadline(channel, limits.clientTimeout()),
            events,
            (request, reply) -> workers.execute(() -> deliver(answer(request), reply)));
    channel
        .pipeline()
        .addLast(
            new HttpServerCodec(), new HttpObjectAggregator(limits.bodyBytes(), true), connection);
  }

  private void deliver(Response response, Consumer<Response> reply) {
    if (!workers.isShutdown()) {
      loop.execute(() -> reply.accept(response));
    }
  }

  private Response answer(Request request) {
    try {
      return routes.answer(request);
    } catch (BadRequest e) {
      return Response.error(400, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      // The cause may name a path, which is not for spectators.
      warnings.accept("a web request failed: " + e.getMessage());
      return Response.error(500, "The server could not answer. Its terminal says why.");
    }
  }
}
