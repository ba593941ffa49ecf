package org.awale.referee.arbiter.tcp;

import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioChannelOption;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.TimeUnit;
import jdk.net.ExtendedSocketOptions;

/** The one thread that moves the bytes of all TCP links. Closing it closes them. */
public final class Network implements AutoCloseable {
  private static final int PROBE_AFTER_SECONDS = 20;
  private static final int PROBE_EVERY_SECONDS = 5;

  private final EventLoopGroup loop =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("tcp", true), NioIoHandler.newFactory());

  EventLoopGroup loop() {
    return loop;
  }

  /**
   * Keep-alive probes stop a router from dropping an idle link, and detect a peer that has
   * vanished.
   */
  static void tune(SocketChannel channel) {
    channel.config().setTcpNoDelay(true);
    channel.config().setOption(ChannelOption.SO_KEEPALIVE, true);
    channel
        .config()
        .setOption(NioChannelOption.of(ExtendedSocketOptions.TCP_KEEPIDLE), PROBE_AFTER_SECONDS);
    channel
        .config()
        .setOption(
            NioChannelOption.of(ExtendedSocketOptions.TCP_KEEPINTERVAL), PROBE_EVERY_SECONDS);
  }

  @Override
  public void close() {
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(1, TimeUnit.SECONDS);
  }
}
