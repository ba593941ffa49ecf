package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.ReferenceCountUtil;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** The far end of a connection, to write to from any thread. */
// A failed write closes the channel, which is all that anybody needs to know of it.
@SuppressWarnings("FutureReturnValueIgnored")
final class Client {
  private static final Duration HANG_UP_TIMEOUT = Duration.ofSeconds(5);

  private final SocketChannel channel;
  private final CompletableFuture<Boolean> gone = new CompletableFuture<>();
  private final Outbox outbox;

  Client(SocketChannel channel) {
    this.channel = channel;
    outbox = new Outbox(channel, this::onNetworkThread);
    whenClosed(() -> gone.complete(true));
  }

  boolean isOpen() {
    return channel.isOpen();
  }

  /** False once the socket is closed or the server has begun to hang up. */
  boolean isConnected() {
    return !gone.isDone();
  }

  void whenDisconnected(Runnable action) {
    gone.thenRun(action);
  }

  void whenClosed(Runnable action) {
    channel.closeFuture().addListener(closed -> action.run());
  }

  void setReading(boolean reading) {
    channel.config().setAutoRead(reading);
  }

  /** Sends a line, or drops a client that has left too much unread. */
  void send(String line) {
    if (isConnected()) {
      outbox.send(line);
    }
  }

  void answerPing(ByteBuf payload) {
    outbox.sendFrame(new PongWebSocketFrame(payload));
  }

  /** Says why the client is not served, in the form that it expects by now, and hangs up. */
  void turnAway(WebSocketCloseStatus status, String reason) {
    if (channel.pipeline().get(WebSocketHandshake.class) != null) {
      refuseRequest(HttpResponseStatus.SERVICE_UNAVAILABLE, reason);
    } else {
      send("info string " + reason);
      hangUp(new WebSocketCloseStatus(status.code(), reason));
    }
  }

  /** Answers with an HTTP error, which needs no codec in the pipeline, and hangs up. */
  void refuseRequest(HttpResponseStatus status, String reason) {
    String head =
        String.join(
            "\r\n",
            "HTTP/1.1 " + status,
            "Content-Type: text/plain; charset=utf-8",
            "Content-Length: " + (reason.getBytes(UTF_8).length + 1),
            "X-Content-Type-Options: nosniff",
            "Connection: close");
    send(head + "\r\n\r\n" + reason);
    hangUp();
  }

  void hangUp() {
    hangUp(WebSocketCloseStatus.NORMAL_CLOSURE);
  }

  /**
   * Ends the output, and closes when the client does, or soon in any case. To close with input
   * unread would reset the connection, and the client could lose the last lines.
   */
  void hangUp(WebSocketCloseStatus status) {
    if (gone.complete(true)) {
      onNetworkThread(
          () -> {
            outbox.seal();
            if (channel.isActive()) {
              channel.pipeline().addFirst(new Drain());
              setReading(true);
              after(HANG_UP_TIMEOUT, this::drop);
              writeEnding(status).addListener(written -> endOutput());
            }
          });
    }
  }

  void drop() {
    if (channel.isOpen()) {
      channel.close();
    }
  }

  /** Runs a task later on the network's thread, unless the socket has closed by then. */
  Future<?> after(Duration delay, Runnable task) {
    Future<?> timer = channel.eventLoop().schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
    whenClosed(() -> timer.cancel(false));
    return timer;
  }

  /** It is scheduled, since Netty runs a stream of plain tasks for a second without reading. */
  void onNetworkThread(Runnable task) {
    try {
      channel.eventLoop().schedule(task, 0, TimeUnit.NANOSECONDS);
    } catch (RejectedExecutionException e) {
      // The server has stopped, and closed every socket.
    }
  }

  private ChannelFuture writeEnding(WebSocketCloseStatus status) {
    boolean framed = channel.pipeline().get(TextFrames.class) != null;
    return channel.writeAndFlush(framed ? new CloseWebSocketFrame(status) : Unpooled.EMPTY_BUFFER);
  }

  private void endOutput() {
    SslHandler tls = channel.pipeline().get(SslHandler.class);
    if (channel.isInputShutdown()) {
      drop();
    } else if (tls == null) {
      channel.shutdownOutput();
    } else {
      tls.closeOutbound().addListener(sent -> channel.shutdownOutput());
    }
  }

  /** Throws away what a client still sends, before any work is spent on it. */
  private final class Drain extends ChannelInboundHandlerAdapter {
    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
      ReferenceCountUtil.release(bytes);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event instanceof ChannelInputShutdownEvent && channel.isOutputShutdown()) {
        drop();
      }
    }
  }
}
