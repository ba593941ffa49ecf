package org.awale.referee.arbiter.tcp;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslHandler;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Throwables;
import org.jspecify.annotations.Nullable;

/** One attempt to open a link: the connection, then TLS, then WebSocket, then the token. */
public final class ConnectAttempt {
  private static final Duration RETRY_PAUSE = Duration.ofMillis(250);

  private final Endpoint server;
  private final CompletableFuture<TcpLink> outcome = new CompletableFuture<>();

  private ConnectAttempt(Endpoint server) {
    this.server = server;
  }

  /**
   * Opens a link.
   *
   * @param timeout how long one attempt may take
   * @param retryPeriod how long to try again while the server cannot be reached
   */
  public static TcpLink open(
      Network network, Endpoint server, Duration timeout, Duration retryPeriod)
      throws ConnectFailure, InterruptedException {
    long start = System.nanoTime();
    while (true) {
      try {
        return new ConnectAttempt(server).run(network, timeout);
      } catch (ConnectFailure failure) {
        if (!failure.isRetryable() || System.nanoTime() - start >= retryPeriod.toNanos()) {
          throw failure;
        }
      }
      Thread.sleep(RETRY_PAUSE.toMillis());
    }
  }

  private TcpLink run(Network network, Duration timeout)
      throws ConnectFailure, InterruptedException {
    ChannelFuture connection = connect(network);
    try {
      return outcome.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      throw (ConnectFailure) e.getCause();
    } catch (TimeoutException e) {
      throw connection.isSuccess()
          ? new ConnectFailure(cause(CauseKind.GREETING_UNANSWERED))
          : unreachable("no answer in " + timeout.toMillis() + " ms");
    } finally {
      outcome.cancel(false);
      if (outcome.isCompletedExceptionally() && connection.channel().isOpen()) {
        var unused = connection.channel().close();
      }
    }
  }

  private ChannelFuture connect(Network network) throws ConnectFailure {
    try {
      return new Bootstrap()
          .group(network.loop())
          .channel(NioSocketChannel.class)
          .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 0)
          .handler(new ChannelInboundHandlerAdapter())
          .connect(server.address().resolve())
          .addListener((ChannelFuture connection) -> connected(connection));
    } catch (UnknownHostException e) {
      throw unreachable(reason(e));
    }
  }

  private void connected(ChannelFuture connection) {
    if (!connection.isSuccess()) {
      outcome.completeExceptionally(unreachable(reason(connection.cause())));
      return;
    }
    SocketChannel channel = (SocketChannel) connection.channel();
    TcpLink link = new TcpLink(channel);
    Tls tls = server.tls();
    if (tls == null) {
      upgrade(channel, link);
      return;
    }
    SslHandler encryption = tls.clientHandler(channel, server.address());
    encryption.setHandshakeTimeoutMillis(0);
    channel.pipeline().addFirst(encryption);
    encryption
        .handshakeFuture()
        .addListener(
            handshake -> {
              if (handshake.isSuccess()) {
                upgrade(channel, link);
              } else {
                outcome.completeExceptionally(tlsFailure(handshake.cause()));
              }
            });
  }

  private void upgrade(SocketChannel channel, TcpLink link) {
    WebSocketUrl url = server.webSocket();
    if (url == null) {
      presentToken(channel, link);
      return;
    }
    CompletableFuture<Boolean> upgraded = new CompletableFuture<>();
    var unused =
        upgraded.whenComplete(
            (done, failure) -> {
              if (failure == null) {
                presentToken(channel, link);
              } else {
                outcome.completeExceptionally(
                    new ConnectFailure(
                        cause(CauseKind.NO_WEBSOCKET).with(Argument.DETAIL, reason(failure))));
              }
            });
    link.intercept(new UpgradeRequester(url, upgraded));
  }

  private void presentToken(SocketChannel channel, TcpLink link) {
    Token token = server.token();
    if (token == null) {
      outcome.complete(link);
      return;
    }
    link.intercept(new AuthLineDecoder(answer -> answered(answer, link)));

    channel
        .closeFuture()
        .addListener(
            closed ->
                outcome.completeExceptionally(
                    new ConnectFailure(cause(CauseKind.TOKEN_UNANSWERED))));
    var unused = AuthLineDecoder.send(channel, token.authLine());
  }

  private void answered(String answer, TcpLink link) {
    if (answer.equals(Token.ACCEPTED)) {
      outcome.complete(link);
    } else if (answer.startsWith(Token.REFUSED)) {
      outcome.completeExceptionally(new ConnectFailure(cause(CauseKind.TOKEN_REFUSED)));
    } else {
      // Not quoted in full: a server that knows no tokens may repeat the line that it was sent.
      String word = answer.split("\\s", 2)[0];
      outcome.completeExceptionally(
          new ConnectFailure(cause(CauseKind.TOKEN_MISUNDERSTOOD).quoting(word)));
    }
  }

  private ConnectFailure unreachable(String reason) {
    return new ConnectFailure(cause(CauseKind.UNREACHABLE).with(Argument.DETAIL, reason));
  }

  private Cause cause(CauseKind kind) {
    return Cause.of(kind).with(Argument.ADDRESS, server.toString());
  }

  private ConnectFailure tlsFailure(Throwable cause) {
    for (Throwable inner = cause; inner != null; inner = inner.getCause()) {
      if (inner instanceof GeneralSecurityException) {
        return new ConnectFailure(
            cause(CauseKind.UNTRUSTED_CERTIFICATE).with(Argument.DETAIL, reason(cause)));
      }
    }
    return new ConnectFailure(cause(CauseKind.NO_TLS));
  }

  private static String reason(@Nullable Throwable failure) {
    String message = failure == null ? null : Throwables.rootCause(failure).getMessage();
    return message == null
        ? "the connection was closed"
        : Text.printable(Text.shortened(message, 200)).replaceFirst("\\.$", "");
  }
}
