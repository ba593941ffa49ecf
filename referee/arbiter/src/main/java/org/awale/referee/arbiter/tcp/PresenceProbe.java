package org.awale.referee.arbiter.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Finds out that a client has gone while its socket is not being read. Only writing can tell: one
 * line makes the client's machine reset the connection, and the next one fails.
 */
final class PresenceProbe extends ChannelDuplexHandler {
  private static final String LINE = "info string the engine is still working\n";
  private static final int TICK_MILLIS = 250;
  private static final int TICKS_BETWEEN_LATER_PROBES = 8;

  /** How long an engine may stop within a line before a probe breaks into it. */
  private static final int TICKS_FOR_A_LINE = 40;

  private final BooleanSupplier unread;
  private int unreadTicks;
  private int ticksWithinLine;
  private boolean withinLine;

  PresenceProbe(BooleanSupplier unread) {
    this.unread = unread;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    Future<?> ticks =
        context
            .executor()
            .scheduleWithFixedDelay(
                () -> tick(context), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    context.channel().closeFuture().addListener(closed -> ticks.cancel(false));
  }

  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    if (message instanceof ByteBuf bytes && bytes.isReadable()) {
      withinLine = bytes.getByte(bytes.writerIndex() - 1) != '\n';
      ticksWithinLine = 0;
    }
    var unused = context.write(message, promise);
  }

  private void tick(ChannelHandlerContext context) {
    unreadTicks = unread.getAsBoolean() ? unreadTicks + 1 : 0;
    boolean due =
        unreadTicks > 1 && (unreadTicks <= 3 || unreadTicks % TICKS_BETWEEN_LATER_PROBES == 0);
    boolean mayWrite = !withinLine || ++ticksWithinLine > TICKS_FOR_A_LINE;
    if (due && mayWrite && context.channel().isWritable()) {
      context
          .writeAndFlush(Unpooled.copiedBuffer(withinLine ? "\n" + LINE : LINE, UTF_8))
          .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
      withinLine = false;
    }
  }
}
