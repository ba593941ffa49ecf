package org.awale.referee.arbiter.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.ssl.SslCloseCompletionEvent;

/**
 * Holds a connection's bytes until a thread reads them. When it is full the socket is left unread,
 * so a peer that floods is slowed down by TCP, as a process is by its pipe.
 */
final class ReceiveBuffer extends SimpleChannelInboundHandler<ByteBuf> {
  static final int CAPACITY = 64 << 10;

  private final Channel channel;
  private final ByteBuf bytes = Unpooled.buffer();
  private boolean ended;

  ReceiveBuffer(Channel channel) {
    this.channel = channel;
  }

  @Override
  protected synchronized void channelRead0(ChannelHandlerContext context, ByteBuf more) {
    if (ended) {
      return;
    }
    bytes.discardSomeReadBytes().writeBytes(more);
    channel.config().setAutoRead(bytes.readableBytes() < CAPACITY);
    notifyAll();
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    end();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof ChannelInputShutdownEvent
        || event.equals(SslCloseCompletionEvent.SUCCESS)) {
      end();
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    var unused = context.close();
  }

  /**
   * Waits for bytes, and tells whether any came. Those from before the end are still handed out.
   */
  synchronized boolean await() throws InterruptedException {
    while (!bytes.isReadable() && !ended) {
      wait();
    }
    return bytes.isReadable();
  }

  synchronized int read(byte[] buffer, int offset, int length) throws InterruptedException {
    if (!await()) {
      return -1;
    }
    int count = Math.min(length, bytes.readableBytes());
    bytes.readBytes(buffer, offset, count);
    if (!ended && bytes.readableBytes() < CAPACITY) {
      channel.config().setAutoRead(true);
    }
    return count;
  }

  synchronized int size() {
    return bytes.readableBytes();
  }

  /** Tells whether it is full or has ended, so that it would not notice the peer going. */
  synchronized boolean isPaused() {
    return ended || bytes.readableBytes() >= CAPACITY;
  }

  synchronized void end() {
    ended = true;
    notifyAll();
  }
}
