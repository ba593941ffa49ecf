package org.awale.referee.arbiter.tcp;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.awale.referee.arbiter.text.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A port that accepts peers. Each is handed, on the network's thread, to the handler for its token.
 * Unauthenticated connections are limited in number and in how long they stay open.
 */
public final class Listener {
  static final int MAX_UNAUTHENTICATED = 256;
  private static final Duration AUTH_TIMEOUT = Duration.ofSeconds(10);

  private final Network network;
  private final Address address;
  private final @Nullable Tls tls;
  private final Map<String, Consumer<TcpLink>> handlersByToken = new ConcurrentHashMap<>();
  private final Set<Channel> unauthenticated = new LinkedHashSet<>();
  private volatile @Nullable Consumer<TcpLink> defaultHandler;

  public Listener(Network network, Address address, @Nullable Tls tls) {
    this.network = network;
    this.address = address;
    this.tls = tls;
  }

  /** Sets the handler for the peers that present a token or, if it is null, for all peers. */
  public void expect(@Nullable Token token, Consumer<TcpLink> handler) {
    if (token == null) {
      defaultHandler = handler;
    } else {
      handlersByToken.put(token.key(), handler);
    }
  }

  /** Opens the port, warns if that exposes anything, and returns the address with the real port. */
  public Address open(Consumer<String> warnings) {
    InetSocketAddress bound = bind();
    Address opened = new Address(address.host(), bound.getPort());
    if (!bound.getAddress().isLoopbackAddress()) {
      if (defaultHandler != null) {
        warnings.accept(
            opened + " is open beyond this machine without a token: anyone may use it.");
      }
      if (tls == null) {
        warnings.accept(
            opened
                + " is open beyond this machine without TLS: tokens and moves can be read on the way.");
      }
    }
    return opened;
  }

  private InetSocketAddress bind() {
    ServerBootstrap server =
        new ServerBootstrap()
            .group(network.loop())
            .channel(NioServerSocketChannel.class)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    receive(channel);
                  }
                });
    try {
      ChannelFuture binding = server.bind(address.resolve()).awaitUninterruptibly();
      if (!binding.isSuccess()) {
        throw cannotListen(binding.cause());
      }
      return (InetSocketAddress) binding.channel().localAddress();
    } catch (UnknownHostException e) {
      throw cannotListen(e);
    }
  }

  private InputException cannotListen(Throwable cause) {
    return new InputException(
        "cannot listen on %s: %s. Choose another address or port."
            .formatted(address, cause.getMessage()),
        cause);
  }

  private void receive(SocketChannel channel) {
    TcpLink link = new TcpLink(channel);
    trackUnauthenticated(channel);
    Consumer<TcpLink> handler = defaultHandler;
    if (handler == null) {
      link.intercept(new AuthLineDecoder(authLine -> authenticate(authLine, channel, link)));
    }
    if (tls != null) {
      SslHandler encryption = tls.serverHandler(channel);
      channel.pipeline().addFirst(encryption);
      encryption
          .handshakeFuture()
          .addListener(
              handshake -> {
                if (handler != null && handshake.isSuccess()) {
                  admit(channel, link, handler);
                }
              });
    } else if (handler != null) {
      admit(channel, link, handler);
    }
  }

  /**
   * At the limit the oldest unauthenticated connection is closed, so idle ones cannot lock real
   * peers out.
   */
  private void trackUnauthenticated(Channel channel) {
    unauthenticated.add(channel);
    Future<?> timeout =
        channel
            .eventLoop()
            .schedule(
                () -> closeUnauthenticated(channel),
                AUTH_TIMEOUT.toMillis(),
                TimeUnit.MILLISECONDS);
    channel
        .closeFuture()
        .addListener(
            closed -> {
              unauthenticated.remove(channel);
              timeout.cancel(false);
            });
    if (unauthenticated.size() > MAX_UNAUTHENTICATED) {
      closeUnauthenticated(unauthenticated.iterator().next());
    }
  }

  private void closeUnauthenticated(Channel channel) {
    if (unauthenticated.remove(channel)) {
      var unused = channel.close();
    }
  }

  private void authenticate(String authLine, Channel channel, TcpLink link) {
    Consumer<TcpLink> handler = handlersByToken.get(Token.keyOfAuthLine(authLine));
    if (handler == null) {
      link.reject(Token.REFUSED);
    } else {
      var unused = AuthLineDecoder.send(channel, Token.ACCEPTED);
      admit(channel, link, handler);
    }
  }

  private void admit(Channel channel, TcpLink link, Consumer<TcpLink> handler) {
    unauthenticated.remove(channel);
    handler.accept(link);
  }
}
