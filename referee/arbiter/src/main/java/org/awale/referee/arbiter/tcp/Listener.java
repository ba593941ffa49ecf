package org.awale.referee.arbiter.tcp;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.FixedRecvByteBufAllocator;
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
 * Accepts peers, on one port or several. Each is handed, on the network's thread, to the handler
 * for its token. Unauthenticated connections are limited in number and in how long they stay open.
 */
public final class Listener {
  static final int MAX_UNAUTHENTICATED = 256;
  private static final Duration AUTH_TIMEOUT = Duration.ofSeconds(10);

  /** What one peer may send before the others have their turn. */
  private static final int BYTES_PER_TURN = 2_048;

  private final Network network;
  private final Consumer<String> notices;
  private final Refusals refusals;
  private final @Nullable Tls tls;
  private final Map<String, Consumer<TcpLink>> handlersByToken = new ConcurrentHashMap<>();
  private final Set<TcpLink> unauthenticated = new LinkedHashSet<>();
  private volatile @Nullable Consumer<TcpLink> defaultHandler;

  /** The notices are warnings of what a port exposes, and why peers were refused. */
  public Listener(Network network, @Nullable Tls tls, Consumer<String> notices) {
    this.network = network;
    this.tls = tls;
    this.notices = notices;
    this.refusals = new Refusals(notices);
  }

  /** Sets the handler for the peers that present a token or, if it is null, for all peers. */
  public void expect(@Nullable Token token, Consumer<TcpLink> handler) {
    if (token == null) {
      defaultHandler = handler;
    } else {
      handlersByToken.put(token.key(), handler);
    }
  }

  /** Opens a port for plain lines, and returns its address with the real port. */
  public Address open(Address address) {
    return open(address, null);
  }

  /** Opens a port for WebSocket, to programs and to the pages of some sites. */
  public WebSocketUrl openWebSocket(Address address, Origins origins) {
    Address opened = open(address, origins);
    notices.accept(origins.summary());
    return new WebSocketUrl(tls != null, opened, "");
  }

  /** A port has origins if it is for WebSocket. */
  private Address open(Address address, @Nullable Origins origins) {
    InetSocketAddress bound = bind(address, origins);
    Address opened = new Address(address.host(), bound.getPort());
    if (!bound.getAddress().isLoopbackAddress()) {
      if (defaultHandler != null) {
        notices.accept(
            "warning: "
                + opened
                + " is open beyond this machine without a token: anyone may use it.");
      }
      if (tls == null) {
        notices.accept(
            "warning: "
                + opened
                + " is open beyond this machine without TLS: tokens and moves can be read on the way.");
      }
    }
    return opened;
  }

  private InetSocketAddress bind(Address address, @Nullable Origins origins) {
    ServerBootstrap server =
        new ServerBootstrap()
            .group(network.loop())
            .channel(NioServerSocketChannel.class)
            .childOption(
                ChannelOption.RECVBUF_ALLOCATOR,
                new FixedRecvByteBufAllocator(BYTES_PER_TURN).maxMessagesPerRead(1))
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    receive(channel, origins);
                  }
                });
    try {
      ChannelFuture binding = server.bind(address.resolve()).awaitUninterruptibly();
      if (!binding.isSuccess()) {
        throw cannotListen(address, binding.cause());
      }
      return (InetSocketAddress) binding.channel().localAddress();
    } catch (UnknownHostException e) {
      throw cannotListen(address, e);
    }
  }

  private static InputException cannotListen(Address address, Throwable cause) {
    return new InputException(
        "cannot listen on %s: %s. Choose another address or port."
            .formatted(address, cause.getMessage()),
        cause);
  }

  private void receive(SocketChannel channel, @Nullable Origins origins) {
    TcpLink link = new TcpLink(channel);
    trackUnauthenticated(channel, link);
    link.intercept(new ProtocolSniffer(link, origins != null, refusals));
    SslHandler encryption = tls == null ? null : tls.serverHandler(channel);
    if (encryption != null) {
      channel.pipeline().addFirst(encryption);
    }
    if (origins != null) {
      link.intercept(new UpgradeAcceptor(link, origins, refusals, () -> opened(channel, link)));
    } else if (encryption == null) {
      opened(channel, link);
    } else {
      encryption
          .handshakeFuture()
          .addListener(
              handshake -> {
                if (handshake.isSuccess()) {
                  opened(channel, link);
                }
              });
    }
  }

  /** Called once lines can travel. */
  private void opened(Channel channel, TcpLink link) {
    Consumer<TcpLink> handler = defaultHandler;
    if (handler == null) {
      link.intercept(new AuthLineDecoder(authLine -> authenticate(authLine, channel, link)));
    } else {
      admit(link, handler);
    }
  }

  /**
   * At the limit the oldest unauthenticated connection is closed, so idle ones cannot lock real
   * peers out.
   */
  private void trackUnauthenticated(Channel channel, TcpLink link) {
    unauthenticated.add(link);
    Future<?> timeout =
        channel
            .eventLoop()
            .schedule(
                () -> closeUnauthenticated(link), AUTH_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    channel
        .closeFuture()
        .addListener(
            closed -> {
              unauthenticated.remove(link);
              timeout.cancel(false);
            });
    if (unauthenticated.size() > MAX_UNAUTHENTICATED) {
      TcpLink oldest = unauthenticated.iterator().next();
      oldest.turnAway();
      closeUnauthenticated(oldest);
    }
  }

  private void closeUnauthenticated(TcpLink link) {
    if (unauthenticated.remove(link)) {
      link.abort();
    }
  }

  private void authenticate(String authLine, Channel channel, TcpLink link) {
    Consumer<TcpLink> handler = handlersByToken.get(Token.keyOfAuthLine(authLine));
    if (handler == null) {
      link.reject(Token.REFUSED);
    } else {
      var unused = AuthLineDecoder.send(channel, Token.ACCEPTED);
      admit(link, handler);
    }
  }

  /** A peer that the handler turns away still counts, until it has closed. */
  private void admit(TcpLink link, Consumer<TcpLink> handler) {
    handler.accept(link);
    if (link.isOpen()) {
      unauthenticated.remove(link);
    }
  }
}
