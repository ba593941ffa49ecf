package org.awale.engine.server;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The far end of a connection, to write to from any thread. */
// A failed write closes the channel, which is all that anybody needs to know of it.
@SuppressWarnings("FutureReturnValueIgnored")
final class Client {
  private static final Duration FLUSH_TIMEOUT = Duration.ofSeconds(5);

  private final Channel channel;

  Client(Channel channel) {
    this.channel = channel;
  }

  boolean isConnected() {
    return channel.isActive();
  }

  /** Sends a line, or drops a client that has left too much unread. */
  void send(String line) {
    if (channel.isWritable()) {
      channel.writeAndFlush(ByteBufUtil.writeUtf8(channel.alloc(), line + "\n"));
    } else {
      drop();
    }
  }

  /** Closes once what was sent has left, or soon in any case. */
  void flushAndClose() {
    if (isConnected()) {
      channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
      dropAfter(FLUSH_TIMEOUT);
    }
  }

  Future<?> dropAfter(Duration delay) {
    Future<?> timer =
        channel.eventLoop().schedule(this::drop, delay.toNanos(), TimeUnit.NANOSECONDS);
    channel.closeFuture().addListener(closed -> timer.cancel(false));
    return timer;
  }

  void drop() {
    if (channel.isOpen()) {
      channel.close();
    }
  }
}
