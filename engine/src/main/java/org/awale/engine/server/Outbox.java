package org.awale.engine.server;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.util.ReferenceCountUtil;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * What is on its way to one client. The network's thread sends it in small batches, one at a time,
 * so that no client's answers wait behind a flood of another's.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes the channel.
final class Outbox {
  private static final int BATCH_LINES = 64;
  private static final int POLL_MILLIS = 100;

  private final Channel channel;
  private final Executor networkThread;
  private final BlockingQueue<String> lines = new ArrayBlockingQueue<>(BATCH_LINES);
  private final AtomicBoolean flushDue = new AtomicBoolean();
  private boolean sealed;

  Outbox(Channel channel, Executor networkThread) {
    this.channel = channel;
    this.networkThread = networkThread;
  }

  /** Sends a line from any thread. It waits for the network's thread, but never for the client. */
  void send(String line) {
    if (channel.eventLoop().inEventLoop()) {
      write(line);
    } else {
      handOver(line);
    }
    flushSoon();
  }

  /** Sends a WebSocket frame, from the network's thread. */
  void sendFrame(Object frame) {
    write(frame);
    flushSoon();
  }

  /** Sends what is waiting, and nothing from now on. */
  void seal() {
    flush();
    sealed = true;
  }

  private void handOver(String line) {
    try {
      boolean taken = false;
      while (!taken && channel.isOpen()) {
        taken = lines.offer(line, POLL_MILLIS, TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void flushSoon() {
    if (flushDue.compareAndSet(false, true)) {
      networkThread.execute(this::flush);
    }
  }

  private void flush() {
    flushDue.set(false);
    for (int count = lines.size(); count > 0; count--) {
      write(lines.remove());
    }
    channel.flush();
  }

  /** Drops a client that has left too much unread. */
  private void write(Object message) {
    if (!sealed && channel.isWritable()) {
      channel
          .write(
              message instanceof String line
                  ? ByteBufUtil.writeUtf8(channel.alloc(), line + "\n")
                  : message)
          .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
    } else {
      ReferenceCountUtil.release(message);
      if (!sealed) {
        channel.close();
      }
    }
  }
}
