package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.ssl.SslContext;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.awale.engine.uci.Session;
import org.awale.engine.uci.Setup;
import org.jspecify.annotations.Nullable;

/** Gives each TCP connection an engine of its own. */
public final class EngineServer implements AutoCloseable {
  /** Sockets beyond the cap on engines, for clients that are logging in or being turned away. */
  static final int EXTRA_SOCKETS = 64;

  private static final int MAX_UNREAD_BYTES = 1 << 20;

  private final Setup setup;
  private final ServerConfig config;
  private final @Nullable SslContext tls;
  private final Semaphore sockets;
  private final Semaphore engines;
  private final EventLoopGroup loop;
  private final Channel listener;

  /**
   * Starts listening.
   *
   * @throws IOException if the address cannot be bound
   * @throws IllegalArgumentException if the certificate or its key cannot be read
   */
  public EngineServer(Setup setup, ServerConfig config) throws IOException {
    this.setup = setup;
    this.config = config;
    tls = config.tls() == null ? null : config.tls().context();
    sockets = new Semaphore(config.maxConnections() + EXTRA_SOCKETS);
    engines = new Semaphore(config.maxConnections());
    loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    ChannelFuture bound = bootstrap(loop).bind(config.address()).awaitUninterruptibly();
    listener = bound.channel();
    if (!bound.isSuccess()) {
      close();
      throw new IOException(bound.cause().getMessage(), bound.cause());
    }
  }

  public int port() {
    return ((InetSocketAddress) listener.localAddress()).getPort();
  }

  /** {@code HOST:PORT}, with the port that was chosen. */
  public String endpoint() {
    String host = NetUtil.toAddressString(config.address().getAddress());
    return NetUtil.toSocketAddressString(host, port());
  }

  public void awaitClose() throws InterruptedException {
    listener.closeFuture().await();
  }

  @Override
  public void close() {
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private ServerBootstrap bootstrap(EventLoopGroup group) {
    return new ServerBootstrap()
        .group(group)
        .channel(NioServerSocketChannel.class)
        .childOption(ChannelOption.TCP_NODELAY, true)
        .childOption(ChannelOption.SO_KEEPALIVE, true)
        .childOption(
            ChannelOption.WRITE_BUFFER_WATER_MARK,
            new WriteBufferWaterMark(MAX_UNREAD_BYTES, MAX_UNREAD_BYTES))
        .childHandler(
            new ChannelInitializer<Channel>() {
              @Override
              protected void initChannel(Channel channel) {
                admit(channel);
              }
            });
  }

  private void admit(Channel channel) {
    Client client = new Client(channel);
    if (!sockets.tryAcquire()) {
      client.drop();
      return;
    }
    channel.closeFuture().addListener(closed -> sockets.release());
    if (tls != null) {
      channel.pipeline().addLast(tls.newHandler(channel.alloc()));
    }
    channel
        .pipeline()
        .addLast(
            new LineBasedFrameDecoder(Session.MAX_LINE_BYTES, true, true),
            new StringDecoder(UTF_8),
            new AuthHandler(client, config.token()),
            new Connection(client, setup, engines));
  }
}
