package org.awale.referee.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** One client's requests, answered one at a time. All of it runs on the event loop. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write ends in exceptionCaught or a close.
final class Connection extends SimpleChannelInboundHandler<FullHttpRequest> {
  private final CrossSiteGuard guard;
  private final Deadline deadline;
  private final EventStream events;
  private final BiConsumer<Request, Consumer<Response>> dispatch;
  private boolean answering;
  private boolean keepAlive = true;

  Connection(
      CrossSiteGuard guard,
      Deadline deadline,
      EventStream events,
      BiConsumer<Request, Consumer<Response>> dispatch) {
    this.guard = guard;
    this.deadline = deadline;
    this.events = events;
    this.dispatch = dispatch;
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    deadline.start();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpRequest message) {
    if (answering) {
      // Pipelined requests would queue without bound. HTTP has a client send them again.
      keepAlive = false;
      context.channel().config().setAutoRead(false);
      return;
    }
    answering = true;
    deadline.cancel();
    keepAlive = HttpUtil.isKeepAlive(message);
    Optional<Request> parsed = parse(message);
    if (parsed.isEmpty()) {
      keepAlive = false;
      send(context, Response.error(400, "The request is malformed, or its head is over 8 KiB."));
      return;
    }
    Request request = parsed.get();
    Optional<Response> refusal = guard.refusal(message);
    if (refusal.isPresent()) {
      send(context, refusal.get());
    } else if (message.method().equals(HttpMethod.GET) && events.isAt(request.path())) {
      events.subscribe(context.channel(), deadline);
    } else {
      dispatch.accept(request, answer -> send(context, answer));
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    // A reset or a broken pipe is the client's way of leaving.
    context.close();
  }

  private static Optional<Request> parse(FullHttpRequest message) {
    if (message.decoderResult().isFailure()) {
      return Optional.empty();
    }
    HttpMethod method =
        message.method().equals(HttpMethod.HEAD) ? HttpMethod.GET : message.method();
    try {
      QueryStringDecoder uri = new QueryStringDecoder(message.uri());
      return Optional.of(
          new Request(
              method.name(), uri.path(), uri.parameters(), message.content().toString(UTF_8)));
    } catch (IllegalArgumentException badEscape) {
      return Optional.empty();
    }
  }

  private void send(ChannelHandlerContext context, Response answer) {
    FullHttpResponse response =
        new DefaultFullHttpResponse(
            HttpVersion.HTTP_1_1,
            HttpResponseStatus.valueOf(answer.status()),
            Unpooled.wrappedBuffer(answer.body().getBytes(UTF_8)));
    CrossSiteGuard.addSecurityHeaders(response.headers());
    response.headers().set(HttpHeaderNames.CONTENT_TYPE, answer.mediaType() + "; charset=utf-8");
    HttpUtil.setContentLength(response, response.content().readableBytes());
    HttpUtil.setKeepAlive(response, keepAlive);
    deadline.start();
    context
        .writeAndFlush(response)
        .addListener(
            written -> {
              if (keepAlive && written.isSuccess()) {
                answering = false;
                deadline.start();
              } else {
                context.close();
              }
            });
  }
}
