package org.awale.engine.server;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.ssl.SslCloseCompletionEvent;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;

/** TCP's framing: the bytes are the lines, and a client may end its input and go on listening. */
final class PlainLines extends ChannelInboundHandlerAdapter {
  private boolean opened;
  private boolean ended;

  @Override
  public void channelActive(ChannelHandlerContext context) {
    if (context.pipeline().get(SslHandler.class) == null) {
      open(context);
    }
    context.fireChannelActive();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event.equals(SslHandshakeCompletionEvent.SUCCESS) && !opened) {
      open(context);
    } else if (endsInput(event) && opened && !ended) {
      ended = true;
      // As on standard input, the last line needs no ending.
      context.fireChannelRead(Unpooled.wrappedBuffer(new byte[] {'\n'}));
      context.fireUserEventTriggered(Stage.INPUT_ENDED);
    }
  }

  private void open(ChannelHandlerContext context) {
    opened = true;
    context.channel().config().setOption(ChannelOption.ALLOW_HALF_CLOSURE, true);
    context.fireUserEventTriggered(Stage.OPENED);
  }

  private static boolean endsInput(Object event) {
    return event instanceof ChannelInputShutdownEvent
        || event.equals(SslCloseCompletionEvent.SUCCESS);
  }
}
