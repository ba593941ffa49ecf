package org.awale.engine.server;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.util.ReferenceCountUtil;
import org.awale.engine.uci.Session;

/**
 * WebSocket's framing. A client's messages become the bytes that it would have sent over TCP, so
 * fragments and several lines need no care here. Each line to it becomes a text frame.
 */
final class TextFrames extends ChannelDuplexHandler {
  /** A frame is held whole. This leaves room to answer an overlong line as TCP does. */
  static final int MAX_FRAME_BYTES = 4 * Session.MAX_LINE_BYTES;

  private final Client client;
  private boolean withinLine;

  TextFrames(Client client) {
    this.client = client;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof CloseWebSocketFrame) {
      client.hangUp();
    } else if (message instanceof PingWebSocketFrame ping) {
      client.answerPing(ping.content().retain());
    } else if (message instanceof WebSocketFrame data && !(data instanceof PongWebSocketFrame)) {
      pass(context, data.content().retain(), data.isFinalFragment());
    }
    ReferenceCountUtil.release(message);
  }

  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    var unused =
        context.write(
            message instanceof ByteBuf line
                ? new TextWebSocketFrame(line.writerIndex(line.writerIndex() - 1))
                : message,
            promise);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (cause instanceof CorruptedWebSocketFrameException bad) {
      client.turnAway(
          bad.closeStatus(),
          bad.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)
              ? "a frame has more than " + MAX_FRAME_BYTES + " bytes; send a line to a frame"
              : "a frame breaks the rules of WebSocket");
    } else {
      client.drop();
    }
  }

  private void pass(ChannelHandlerContext context, ByteBuf bytes, boolean endsMessage) {
    if (bytes.isReadable()) {
      withinLine = bytes.getByte(bytes.writerIndex() - 1) != '\n';
    }
    context.fireChannelRead(bytes);
    if (endsMessage && withinLine) {
      withinLine = false;
      context.fireChannelRead(Unpooled.wrappedBuffer(new byte[] {'\n'}));
    }
  }
}
