package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Checks a connection's first line, {@code auth TOKEN}, and then removes itself from the pipeline.
 */
final class AuthHandler extends SimpleChannelInboundHandler<String> {
  /** The event that tells the next handler that the client may have an engine. */
  record Authenticated() {}

  static final Duration AUTH_TIMEOUT = Duration.ofSeconds(10);

  private final Client client;
  private final @Nullable String token;
  private @Nullable Future<?> deadline;
  private boolean refused;

  AuthHandler(Client client, @Nullable String token) {
    this.client = client;
    this.token = token;
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    if (token == null) {
      context.fireUserEventTriggered(new Authenticated());
    } else {
      deadline = client.dropAfter(AUTH_TIMEOUT);
    }
    context.fireChannelActive();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    if (refused || line.isBlank()) {
      return;
    }
    String[] words = line.strip().split("\\s+", 2);
    boolean logsIn = words[0].equals("auth");
    if (token != null && !(logsIn && words.length == 2 && matches(words[1], token))) {
      refuse();
      return;
    }
    if (logsIn) {
      client.send("authok");
    } else {
      context.fireChannelRead(line);
    }
    if (deadline != null) {
      deadline.cancel(false);
      context.fireUserEventTriggered(new Authenticated());
    }
    context.pipeline().remove(this);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (token == null) {
      context.fireExceptionCaught(cause);
    } else if (!refused) {
      refuse();
    }
  }

  private void refuse() {
    refused = true;
    client.send("authfail");
    client.flushAndClose();
  }

  // This takes a time that depends only on the offer's length.
  private static boolean matches(String offer, String token) {
    return MessageDigest.isEqual(offer.getBytes(UTF_8), token.getBytes(UTF_8));
  }
}
