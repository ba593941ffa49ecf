package org.awale.engine.server;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.awale.engine.uci.Session;
import org.awale.engine.uci.Setup;
import org.jspecify.annotations.Nullable;

/**
 * Feeds one client's lines to its session, on a thread of their own. It never pauses reading,
 * because only a read shows that the client has gone; a client too far ahead is dropped instead.
 */
final class Connection extends SimpleChannelInboundHandler<String> {
  private static final int MAX_WAITING_BYTES = 1 << 20;
  private static final int BYTES_PER_LINE = 64;

  /** A client that reconnects at once must not be turned away by its own last engine. */
  private static final Duration WAIT_FOR_ENGINE = Duration.ofSeconds(1);

  private static final Duration POLL = Duration.ofMillis(50);

  private record Input(int bytes, Consumer<Session> delivery) {}

  private final Client client;
  private final Setup setup;
  private final Semaphore engines;
  private final BlockingQueue<Input> inputQueue = new LinkedBlockingQueue<>();
  private final Semaphore freeQueueBytes = new Semaphore(MAX_WAITING_BYTES);
  private volatile @Nullable Session session;
  private boolean flooded;

  Connection(Client client, Setup setup, Semaphore engines) {
    this.client = client;
    this.setup = setup;
    this.engines = engines;
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof AuthHandler.Authenticated) {
      new Thread(this::serve, "connection").start();
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    offer(new Input(BYTES_PER_LINE + line.length(), engine -> engine.accept(line)));
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (cause instanceof TooLongFrameException) {
      offer(new Input(BYTES_PER_LINE, Session::acceptOverlongLine));
    } else {
      client.drop();
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    Session current = session;
    if (current != null) {
      current.abort();
    }
    inputQueue.add(new Input(0, Session::abort)); // wakes the thread
  }

  private void offer(Input input) {
    if (flooded) {
      return;
    }
    flooded = !freeQueueBytes.tryAcquire(input.bytes());
    if (flooded) {
      client.send("info string over 1 MiB of commands are waiting; wait for the answers");
      client.flushAndClose();
    } else {
      inputQueue.add(input);
    }
  }

  private void serve() {
    try {
      if (acquireEngineSlot()) {
        try {
          runSession();
        } finally {
          engines.release();
        }
      } else {
        client.send("info string the server is full; try later, or raise its --max-connections");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      client.flushAndClose();
    }
  }

  // In short waits, so that clients that come and go cannot pile up threads.
  private boolean acquireEngineSlot() throws InterruptedException {
    for (long tries = WAIT_FOR_ENGINE.dividedBy(POLL); tries > 0 && client.isConnected(); tries--) {
      if (engines.tryAcquire(POLL.toNanos(), TimeUnit.NANOSECONDS)) {
        return true;
      }
    }
    return false;
  }

  private void runSession() throws InterruptedException {
    Session engine = new Session(setup, client::send);
    session = engine;
    try {
      while (engine.isOpen() && client.isConnected()) {
        Input input = inputQueue.take();
        freeQueueBytes.release(input.bytes());
        input.delivery().accept(engine);
      }
    } finally {
      engine.abort();
      engine.finish();
      session = null;
    }
  }
}
