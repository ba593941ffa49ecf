package org.awale.engine.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Checks a connection's first line, {@code auth TOKEN}, and drops a client that is slow to log in.
 */
final class AuthHandler extends SimpleChannelInboundHandler<String> {
  private static final Duration AUTH_TIMEOUT = Duration.ofSeconds(10);

  private final Client client;
  private final @Nullable String token;
  private final Future<?> deadline;

  AuthHandler(Client client, @Nullable String token) {
    this.client = client;
    this.token = token;
    deadline = client.after(AUTH_TIMEOUT, client::drop);
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (token != null && event == Stage.INPUT_ENDED) {
      client.hangUp();
    } else if (token == null && event == Stage.OPENED) {
      admit(context);
    } else {
      context.fireUserEventTriggered(event);
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    if (!client.isConnected() || line.isBlank()) {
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
    if (token != null) {
      admit(context);
    }
    context.pipeline().remove(this);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (token != null && cause instanceof TooLongFrameException) {
      refuse();
    } else {
      context.fireExceptionCaught(cause);
    }
  }

  private void admit(ChannelHandlerContext context) {
    deadline.cancel(false);
    context.fireUserEventTriggered(Stage.AUTHENTICATED);
  }

  private void refuse() {
    client.send("authfail");
    client.hangUp(WebSocketCloseStatus.POLICY_VIOLATION);
  }

  // This takes a time that depends only on the offer's length.
  private static boolean matches(String offer, String token) {
    return MessageDigest.isEqual(offer.getBytes(UTF_8), token.getBytes(UTF_8));
  }
}
