package org.awale.referee.arbiter.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshakerFactory;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.CompletableFuture;

/** The caller's half of WebSocket's handshake. It leaves a {@link FrameCodec} in its place. */
final class UpgradeRequester extends SimpleChannelInboundHandler<FullHttpResponse> {
  private static final int MAX_BODY_BYTES = 64 << 10;

  private final WebSocketClientHandshaker handshaker;
  private final CompletableFuture<Boolean> upgraded;

  UpgradeRequester(WebSocketUrl url, CompletableFuture<Boolean> upgraded) {
    this.upgraded = upgraded;
    String host = url.address().toString().replaceFirst(url.secure() ? ":443$" : ":80$", "");
    handshaker =
        WebSocketClientHandshakerFactory.newHandshaker(
            URI.create(url.whole()),
            WebSocketVersion.V13,
            /* subprotocol= */ null,
            /* allowExtensions= */ false,
            new DefaultHttpHeaders().set(HttpHeaderNames.HOST, host),
            FrameCodec.MAX_FRAME_BYTES,
            /* performMasking= */ true,
            /* allowMaskMismatch= */ false,
            /* forceCloseTimeoutMillis= */ -1,
            /* absoluteUpgradeUrl= */ false,
            /* generateOriginHeader= */ false);
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    context
        .pipeline()
        .addBefore(context.name(), null, new HttpClientCodec())
        .addBefore(context.name(), null, new HttpObjectAggregator(MAX_BODY_BYTES));
    var unused = handshaker.handshake(context.channel());
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response)
      throws IOException {
    if (response.decoderResult().isFailure()) {
      throw new IOException("its answer is not HTTP");
    }
    if (!response.status().equals(HttpResponseStatus.SWITCHING_PROTOCOLS)) {
      boolean plain =
          response.headers().get(HttpHeaderNames.CONTENT_TYPE, "").startsWith("text/plain");
      String body = plain ? ". " + response.content().toString(UTF_8).strip() : "";
      throw new IOException("it answered " + response.status() + body);
    }
    handshaker.finishHandshake(context.channel(), response);
    context.pipeline().replace(this, null, new FrameCodec());
    upgraded.complete(true);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    upgraded.completeExceptionally(failure);
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    upgraded.completeExceptionally(new IOException("the connection was closed"));
  }
}
