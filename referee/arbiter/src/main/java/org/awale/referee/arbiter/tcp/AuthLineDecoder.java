package org.awale.referee.arbiter.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.LineBasedFrameDecoder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Consumes the one line that presents or answers a token, and passes all later bytes on. */
final class AuthLineDecoder extends LineBasedFrameDecoder {
  private static final int MAX_LINE_BYTES = 1_024;

  private final Consumer<String> reader;

  AuthLineDecoder(Consumer<String> reader) {
    super(MAX_LINE_BYTES, /* stripDelimiter= */ true, /* failFast= */ true);
    this.reader = reader;
  }

  static ChannelFuture send(Channel channel, String line) {
    return channel.writeAndFlush(Unpooled.copiedBuffer(line + "\n", UTF_8));
  }

  @Override
  protected @Nullable Object decode(ChannelHandlerContext context, ByteBuf input) throws Exception {
    if (super.decode(context, input) instanceof ByteBuf frame) {
      String line = frame.toString(UTF_8).strip();
      frame.release();
      context.pipeline().remove(this);
      reader.accept(line);
    }
    return null;
  }
}
