package org.awale.referee.arbiter.tcp;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;

/** A link over a TCP connection, plain or as a WebSocket, whichever end opened it. */
public final class TcpLink implements Link {
  private static final Duration HANG_UP_TIMEOUT = Duration.ofSeconds(5);

  private final SocketChannel channel;
  private final CountDownLatch over = new CountDownLatch(1);
  private final ReceiveBuffer received;

  /** The link takes the last place in the channel's pipeline. */
  TcpLink(SocketChannel channel) {
    Network.tune(channel);
    this.channel = channel;
    this.received = new ReceiveBuffer(channel);
    channel.pipeline().addLast(received);
    channel.closeFuture().addListener(closed -> over.countDown());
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

  /** A WebSocket cannot close one direction alone. */
  @Override
  public boolean endInput() {
    if (isWebSocket()) {
      return false;
    }
    endOutput();
    return true;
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

  /**
   * Lets a client end its input and still be answered, and watches for it to go. Call it on the
   * network's thread, when the link is admitted.
   */
  public void serveAsClient() {
    channel.config().setAllowHalfClosure(!isWebSocket());
    intercept(new PresenceProbe(() -> isOpen() && received.isPaused()));
  }

  /** Tells a client that there is no room for it, in the form that it expects by now. */
  public void turnAway() {
    String reason = "too many connections: try again later, or raise --max-connections";
    if (channel.pipeline().get(UpgradeAcceptor.class) != null) {
      Refusals.answer(this, HttpResponseStatus.SERVICE_UNAVAILABLE, reason);
    } else {
      reject(
          "info string " + reason,
          new WebSocketCloseStatus(WebSocketCloseStatus.TRY_AGAIN_LATER.code(), reason));
    }
  }

  /** Sends a last line and hangs up, without waiting for either. */
  void reject(String line) {
    reject(line, WebSocketCloseStatus.POLICY_VIOLATION);
  }

  /** Ends the link so that the peer can still read all that it was sent. It does not wait. */
  public void hangUp() {
    hangUp(WebSocketCloseStatus.NORMAL_CLOSURE);
  }

  /** Waits until the connection is closed, or this end has hung up. */
  public void awaitEnd() throws InterruptedException {
    over.await();
  }

  public boolean isOpen() {
    return channel.isActive() && over.getCount() > 0;
  }

  /** Returns the numeric address of the other end. */
  public String peer() {
    InetSocketAddress peer = channel.remoteAddress();
    return peer == null ? "a closed connection" : peer.getAddress().getHostAddress();
  }

  /** Puts a handler between those that the connection has so far and the link's reader. */
  void intercept(ChannelHandler handler) {
    channel.pipeline().addBefore(channel.pipeline().context(received).name(), null, handler);
  }

  int unreadBytes() {
    return received.size();
  }

  private void reject(String line, WebSocketCloseStatus status) {
    if (isOpen()) {
      var unused = AuthLineDecoder.send(channel, line);
      hangUp(status);
    }
  }

  /** To close with input unread would reset the connection, so the peer gets to close first. */
  private void hangUp(WebSocketCloseStatus status) {
    if (!isOpen()) {
      return;
    }
    over.countDown();
    received.end();
    channel.pipeline().addFirst(new Discarder());
    channel.config().setAutoRead(true);
    Future<?> timeout =
        channel
            .eventLoop()
            .schedule(this::abort, HANG_UP_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    channel.closeFuture().addListener(closed -> timeout.cancel(false));
    channel
        .writeAndFlush(isWebSocket() ? status : Unpooled.EMPTY_BUFFER)
        .addListener(
            written -> {
              channel.config().setAllowHalfClosure(false);
              if (channel.isInputShutdown()) {
                abort();
              } else {
                endOutput();
              }
            });
  }

  private void endOutput() {
    SslHandler tls = channel.pipeline().get(SslHandler.class);
    (tls == null ? channel.newSucceededFuture() : tls.closeOutbound())
        .addListener(
            sent -> {
              var unused = channel.shutdownOutput();
            });
  }

  private boolean isWebSocket() {
    return channel.pipeline().get(FrameCodec.class) != null;
  }

  private static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException();
  }

  /** Releases whatever comes, before any handler works on it. */
  private static final class Discarder extends SimpleChannelInboundHandler<Object> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, Object ignored) {}
  }
}
