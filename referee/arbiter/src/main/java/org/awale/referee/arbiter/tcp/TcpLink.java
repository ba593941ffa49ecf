package org.awale.referee.arbiter.tcp;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.socket.SocketChannel;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;

/** A link over a TCP connection, whichever end opened it. */
public final class TcpLink implements Link {
  private final Channel channel;
  private final ReceiveBuffer received;

  /** The link takes the last place in the channel's pipeline. */
  TcpLink(SocketChannel channel) {
    Network.tune(channel);
    this.channel = channel;
    this.received = new ReceiveBuffer(channel);
    channel.pipeline().addLast(received);
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    if (!isOpen()) {
      throw new IOException("the connection is closed");
    }
    ChannelFuture written = channel.writeAndFlush(Unpooled.wrappedBuffer(bytes));
    try {
      if (!written.await().isSuccess()) {
        throw new IOException("the connection is closed", written.cause());
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      return received.read(buffer, offset, length);
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** Waits until the peer says something or goes away, and tells whether it said something. */
  public boolean awaitInput() throws InterruptedException {
    return received.await();
  }

  @Override
  public boolean hasInput() {
    return received.size() > 0;
  }

  @Override
  public void abort() {
    received.end();
    if (channel.isOpen()) {
      var unused = channel.close();
    }
  }

  @Override
  public ExitReport close(Duration grace) {
    try {
      channel.closeFuture().await(grace.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    abort();
    return ExitReport.NONE;
  }

  /** Sends a last line and closes, without waiting for either. */
  public void reject(String reason) {
    AuthLineDecoder.send(channel, reason).addListener(ChannelFutureListener.CLOSE);
  }

  public boolean isOpen() {
    return channel.isActive();
  }

  /** Returns the numeric address of the other end. */
  public String peer() {
    return channel.remoteAddress() instanceof InetSocketAddress peer
        ? peer.getAddress().getHostAddress()
        : "a closed connection";
  }

  /** Diverts the next incoming line to a decoder, so that the link's reader does not see it. */
  void intercept(AuthLineDecoder line) {
    channel.pipeline().addBefore(channel.pipeline().context(received).name(), null, line);
  }

  int unreadBytes() {
    return received.size();
  }

  private static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException();
  }
}
