package org.awale.referee.arbiter.tcp;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestDecoder;
import io.netty.handler.codec.http.HttpResponseEncoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.util.Optional;

/** The server's half of WebSocket's handshake. It leaves a {@link FrameCodec} in its place. */
final class UpgradeAcceptor extends SimpleChannelInboundHandler<HttpObject> {
  /** The {@link FrameCodec} closes after a bad frame, with the status that says why. */
  private static final WebSocketDecoderConfig FRAMES =
      WebSocketDecoderConfig.newBuilder()
          .maxFramePayloadLength(FrameCodec.MAX_FRAME_BYTES)
          .closeOnProtocolViolation(false)
          .build();

  /** Room for the cookies of the host's other servers, which a browser sends to every port. */
  private static final HttpDecoderConfig LIMITS =
      new HttpDecoderConfig().setMaxHeaderSize(64 << 10);

  private final TcpLink peer;
  private final Origins origins;
  private final Refusals refusals;
  private final Runnable opened;

  UpgradeAcceptor(TcpLink peer, Origins origins, Refusals refusals, Runnable opened) {
    this.peer = peer;
    this.origins = origins;
    this.refusals = refusals;
    this.opened = opened;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    context.pipeline().addBefore(context.name(), null, new HttpRequestDecoder(LIMITS));
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
    if (part instanceof HttpRequest request && peer.isOpen() && mayUpgrade(request)) {
      context.pipeline().addBefore(context.name(), null, new HttpResponseEncoder());
      var unused =
          new WebSocketServerHandshaker13(request.uri(), null, FRAMES)
              .handshake(
                  context.channel(),
                  new DefaultFullHttpRequest(
                      request.protocolVersion(),
                      request.method(),
                      request.uri(),
                      Unpooled.EMPTY_BUFFER,
                      request.headers(),
                      EmptyHttpHeaders.INSTANCE));
      context.pipeline().replace(this, null, new FrameCodec());
      opened.run();
    }
  }

  /** Answers a request that may not. One with no Origin is a program's, as a TCP client is. */
  private boolean mayUpgrade(HttpRequest request) {
    for (String origin : request.headers().getAll(HttpHeaderNames.ORIGIN)) {
      Optional<String> reason = origins.refusal(origin);
      if (reason.isPresent()) {
        Refusals.answer(peer, HttpResponseStatus.FORBIDDEN, refusals.noted(reason.get()));
        return false;
      }
    }
    if (request.decoderResult().isFailure()) {
      Refusals.answer(
          peer, HttpResponseStatus.BAD_REQUEST, "The request is malformed or too long.");
    } else if (!asksForWebSocket(request)) {
      Refusals.answer(
          peer,
          HttpResponseStatus.BAD_REQUEST,
          "This is an oware engine's WebSocket, not a web page. A page's script opens it with new WebSocket(\"ws://HOST:PORT\"), or wss:// under TLS, once the bridge's --allow-origin names that page's site.");
    }
    return peer.isOpen();
  }

  private static boolean asksForWebSocket(HttpRequest request) {
    HttpHeaders headers = request.headers();
    return request.method().equals(HttpMethod.GET)
        && headers.containsValue(HttpHeaderNames.CONNECTION, HttpHeaderValues.UPGRADE, true)
        && headers.contains(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true)
        && headers.contains(HttpHeaderNames.SEC_WEBSOCKET_VERSION, "13", false)
        && headers.contains(HttpHeaderNames.SEC_WEBSOCKET_KEY);
  }
}
