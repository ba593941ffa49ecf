package org.awale.referee.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.ReferenceCountUtil;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Server-sent events. Each event is a whole state, so a newcomer gets the last of each name and has
 * missed nothing. All spectators share one copy of an event's bytes.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes its channel.
public final class EventStream {
  private final EventLoop loop;
  private final Set<Channel> spectators = ConcurrentHashMap.newKeySet();
  private final Map<String, String> latest = new LinkedHashMap<>();
  private volatile @Nullable String path;

  EventStream(EventLoop loop) {
    this.loop = loop;
  }

  /** Begins to take spectators at a path. */
  public void openAt(String newPath) {
    path = newPath;
  }

  public boolean hasSpectators() {
    return !spectators.isEmpty();
  }

  /** Sends one line of data, unless it is what that name last carried. It never waits. */
  public void publish(String name, String data) {
    String event = "event: " + name + "\ndata: " + data + "\n\n";
    loop.execute(
        () -> {
          if (hasSpectators() && !event.equals(latest.put(name, event))) {
            broadcast(event);
          }
        });
  }

  /** Sends a comment, which finds out the spectators that have vanished. */
  public void ping() {
    loop.execute(() -> broadcast(":\n\n"));
  }

  boolean isAt(String requested) {
    return requested.equals(path);
  }

  void subscribe(Channel channel, Deadline deadline) {
    HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.OK);
    CrossSiteGuard.addSecurityHeaders(head.headers());
    head.headers().set(HttpHeaderNames.CONTENT_TYPE, "text/event-stream");
    // A body that ends with the connection needs no chunk framed for each spectator.
    HttpUtil.setKeepAlive(head, false);
    channel.write(head);
    Spectator spectator = new Spectator(deadline);
    channel.pipeline().addFirst(spectator);
    spectators.add(channel);
    channel.closeFuture().addListener(closed -> leave(channel));
    write(channel, Unpooled.copiedBuffer(String.join("", latest.values()), UTF_8));
  }

  private void leave(Channel channel) {
    spectators.remove(channel);
    if (spectators.isEmpty()) {
      latest.clear();
    }
  }

  private void broadcast(String event) {
    ByteBuf bytes = ByteBufUtil.writeUtf8(ByteBufAllocator.DEFAULT, event);
    spectators.forEach(channel -> write(channel, bytes.retainedDuplicate()));
    bytes.release();
  }

  /** Writes from the front of the pipeline, past the HTTP codec. */
  private static void write(Channel channel, ByteBuf bytes) {
    ChannelHandlerContext front = channel.pipeline().firstContext();
    if (front == null) {
      bytes.release();
    } else {
      front.writeAndFlush(bytes);
    }
  }

  /** Drops a spectator who sends anything more, or who leaves the events unread. */
  private static final class Spectator extends ChannelInboundHandlerAdapter {
    private final Deadline deadline;

    Spectator(Deadline deadline) {
      this.deadline = deadline;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
      ReferenceCountUtil.release(message);
      context.close();
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
      if (context.channel().isWritable()) {
        deadline.cancel();
      } else {
        deadline.start();
      }
    }
  }
}
