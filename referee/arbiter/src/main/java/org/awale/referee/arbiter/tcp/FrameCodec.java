package org.awale.referee.arbiter.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.io.ByteArrayOutputStream;

/**
 * Makes a WebSocket look like a TCP connection, at either end. The end of a message ends a line,
 * and each line that is written leaves as a text frame.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write fails the promise that follows it.
final class FrameCodec extends ChannelDuplexHandler {
  static final int MAX_FRAME_BYTES = 256 << 10;

  private final ByteArrayOutputStream unsent = new ByteArrayOutputStream();
  private byte lastRead = '\n';
  private boolean closeSent;

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    try {
      if (message instanceof PingWebSocketFrame ping) {
        if (context.channel().isWritable()) { // or a peer that never reads would fill the memory
          context.write(new PongWebSocketFrame(ping.content().retain()));
        }
      } else if (message instanceof CloseWebSocketFrame) {
        context.channel().close();
      } else if (message instanceof WebSocketFrame frame
          && !(frame instanceof PongWebSocketFrame)) {
        readData(context, frame);
      }
    } finally {
      ReferenceCountUtil.release(message);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (cause instanceof CorruptedWebSocketFrameException bad) {
      sendClose(context, bad.closeStatus());
    }
    context.fireExceptionCaught(cause);
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    context.flush().fireChannelReadComplete();
  }

  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    if (message instanceof WebSocketCloseStatus status) {
      sendClose(context, status);
    } else if (message instanceof ByteBuf bytes) {
      while (bytes.isReadable() && !closeSent) {
        writeByte(context, bytes.readByte());
      }
      bytes.release();
    }
    context.write(Unpooled.EMPTY_BUFFER, promise);
  }

  @Override
  public void close(ChannelHandlerContext context, ChannelPromise promise) {
    sendClose(context, WebSocketCloseStatus.NORMAL_CLOSURE);
    context.flush().close(promise);
  }

  private void readData(ChannelHandlerContext context, WebSocketFrame frame) {
    ByteBuf payload = frame.content();
    if (payload.isReadable()) {
      lastRead = payload.getByte(payload.writerIndex() - 1);
      context.fireChannelRead(payload.retain());
    }
    if (frame.isFinalFragment() && lastRead != '\n') {
      lastRead = '\n';
      context.fireChannelRead(Unpooled.copiedBuffer("\n", UTF_8));
    }
  }

  private void writeByte(ChannelHandlerContext context, byte next) {
    if (next == '\n') {
      sendLine(context);
    } else if (unsent.size() < MAX_FRAME_BYTES) {
      unsent.write(next);
    } else {
      unsent.reset();
      sendClose(
          context,
          new WebSocketCloseStatus(
              WebSocketCloseStatus.MESSAGE_TOO_BIG.code(),
              "a line has more than " + MAX_FRAME_BYTES + " bytes"));
      context.channel().close();
    }
  }

  /** Decoding mends bytes that are not UTF-8, on which a browser would end the connection. */
  private void sendLine(ChannelHandlerContext context) {
    String line = unsent.toString(UTF_8);
    unsent.reset();
    context.write(
        new TextWebSocketFrame(line.endsWith("\r") ? line.substring(0, line.length() - 1) : line));
  }

  private void sendClose(ChannelHandlerContext context, WebSocketCloseStatus status) {
    if (!closeSent) {
      closeSent = true;
      if (unsent.size() > 0) {
        sendLine(context);
      }
      context.write(new CloseWebSocketFrame(status));
    }
  }
}
