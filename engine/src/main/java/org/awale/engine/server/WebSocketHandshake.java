package org.awale.engine.server;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.util.Optional;

/** Answers a client's HTTP request, and gives its place to {@link TextFrames} if it is let in. */
final class WebSocketHandshake extends SimpleChannelInboundHandler<HttpObject> {
  /** A browser sends the cookies of every server on the host, whatever its port. */
  private static final int MAX_HEADER_BYTES = 64 << 10;

  private static final String NOT_A_PAGE =
      "This is an oware engine's WebSocket, not a web page. A page's script opens it with new"
          + " WebSocket(\"ws://HOST:PORT\"), or wss:// under TLS, once the server's --allow-origin"
          + " names that page's site.";

  private final Client client;
  private final Origins origins;
  private final RefusalLog log;

  WebSocketHandshake(Client client, Origins origins, RefusalLog log) {
    this.client = client;
    this.origins = origins;
    this.log = log;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    HttpDecoderConfig limits = new HttpDecoderConfig().setMaxHeaderSize(MAX_HEADER_BYTES);
    context.pipeline().addBefore(context.name(), null, new HttpRequestDecoder(limits));
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, HttpObject message) {
    if (!(message instanceof HttpRequest request) || !client.isConnected()) {
      return;
    }
    Optional<String> refusal =
        request.headers().getAll(HttpHeaderNames.ORIGIN).stream()
            .flatMap(origin -> origins.refusal(origin).stream())
            .findFirst();
    if (request.decoderResult().isFailure()) {
      client.refuseRequest(HttpResponseStatus.BAD_REQUEST, "The request is malformed or too long.");
    } else if (refusal.isPresent()) {
      log.add(refusal.get());
      client.refuseRequest(HttpResponseStatus.FORBIDDEN, refusal.get());
    } else if (!"13".equals(request.headers().get(HttpHeaderNames.SEC_WEBSOCKET_VERSION))
        || !upgrade(context, request)) {
      client.refuseRequest(HttpResponseStatus.BAD_REQUEST, NOT_A_PAGE);
    }
  }

  private boolean upgrade(ChannelHandlerContext context, HttpRequest head) {
    FullHttpRequest request =
        new DefaultFullHttpRequest(head.protocolVersion(), head.method(), head.uri());
    request.headers().set(head.headers());
    WebSocketDecoderConfig frames =
        WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(TextFrames.MAX_FRAME_BYTES)
            .closeOnProtocolViolation(false)
            .build();
    HttpResponseEncoder encoder = new HttpResponseEncoder();
    context.pipeline().addBefore(context.name(), null, encoder);
    try {
      var unused =
          new WebSocketServerHandshaker13(head.uri(), null, frames)
              .handshake(context.channel(), request);
    } catch (WebSocketHandshakeException e) {
      context.pipeline().remove(encoder);
      return false;
    } finally {
      request.release();
    }
    context.pipeline().replace(this, null, new TextFrames(client));
    context.fireUserEventTriggered(Stage.OPENED);
    return true;
  }
}
