package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.ssl.SslContext;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.awale.engine.uci.Session;
import org.awale.engine.uci.Setup;
import org.jspecify.annotations.Nullable;

/** Gives each connection an engine of its own. All ports share one thread and one set of limits. */
public final class EngineServer implements AutoCloseable {
  /** An address that could not be bound. */
  public static final class CannotListen extends IOException {
    private static final long serialVersionUID = 1L;

    private final Framing framing;

    CannotListen(Framing framing, Throwable cause) {
      super(cause.getMessage(), cause);
      this.framing = framing;
    }

    public Framing framing() {
      return framing;
    }
  }

  private static final int MAX_UNREAD_BYTES = 1 << 20;

  /** What one client may send before the others have their turn. */
  private static final int BYTES_PER_TURN = 2_048;

  private final Setup setup;
  private final ServerConfig config;
  private final @Nullable SslContext tls;
  private final Admission admission;
  private final RefusalLog refusals;
  private final EventLoopGroup loop;
  private final Map<Framing, InetSocketAddress> bound = new EnumMap<>(Framing.class);

  /**
   * Starts listening.
   *
   * @param notices hears why clients were refused
   * @throws IllegalArgumentException if the certificate or its key cannot be read
   */
  public EngineServer(Setup setup, ServerConfig config, Consumer<String> notices)
      throws CannotListen {
    this.setup = setup;
    this.config = config;
    tls = config.tls() == null ? null : config.tls().context();
    admission = new Admission(config.maxConnections());
    refusals = new RefusalLog(notices);
    loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    for (Map.Entry<Framing, InetSocketAddress> port : config.addresses().entrySet()) {
      ChannelFuture binding = bootstrap(port.getKey()).bind(port.getValue()).awaitUninterruptibly();
      if (!binding.isSuccess()) {
        close();
        throw new CannotListen(port.getKey(), binding.cause());
      }
      int chosen = ((InetSocketAddress) binding.channel().localAddress()).getPort();
      bound.put(port.getKey(), new InetSocketAddress(port.getValue().getAddress(), chosen));
    }
  }

  int port(Framing framing) {
    return Objects.requireNonNull(bound.get(framing)).getPort();
  }

  /** {@code HOST:PORT} and {@code ws://HOST:PORT}, with the ports that were chosen. */
  public List<String> endpoints() {
    List<String> endpoints = new ArrayList<>();
    bound.forEach(
        (framing, address) -> {
          String scheme = framing == Framing.TCP ? "" : tls == null ? "ws://" : "wss://";
          String host = NetUtil.toAddressString(address.getAddress());
          endpoints.add(scheme + NetUtil.toSocketAddressString(host, address.getPort()));
        });
    return endpoints;
  }

  public void awaitClose() throws InterruptedException {
    loop.terminationFuture().await();
  }

  @Override
  public void close() {
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private ServerBootstrap bootstrap(Framing framing) {
    return new ServerBootstrap()
        .group(loop)
        .channel(NioServerSocketChannel.class)
        .childOption(ChannelOption.TCP_NODELAY, true)
        .childOption(ChannelOption.SO_KEEPALIVE, true)
        .childOption(
            ChannelOption.WRITE_BUFFER_WATER_MARK,
            new WriteBufferWaterMark(MAX_UNREAD_BYTES, MAX_UNREAD_BYTES))
        .childOption(
            ChannelOption.RECVBUF_ALLOCATOR,
            new FixedRecvByteBufAllocator(BYTES_PER_TURN).maxMessagesPerRead(1))
        .childHandler(
            new ChannelInitializer<SocketChannel>() {
              @Override
              protected void initChannel(SocketChannel channel) {
                admit(channel, framing);
              }
            });
  }

  private void admit(SocketChannel channel, Framing framing) {
    Client client = new Client(channel);
    if (tls != null) {
      channel.pipeline().addLast(tls.newHandler(channel.alloc()));
    }
    channel
        .pipeline()
        .addLast(
            new FirstBytes(client, framing, refusals),
            framing == Framing.TCP
                ? new PlainLines()
                : new WebSocketHandshake(client, config.origins(), refusals),
            new LineBasedFrameDecoder(Session.MAX_LINE_BYTES, true, true),
            new StringDecoder(UTF_8),
            new AuthHandler(client, config.token()),
            new Connection(client, setup, admission));
    admission.enter(client);
  }
}
