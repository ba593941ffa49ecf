package org.awale.referee.web.http;

import io.netty.channel.Channel;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Drops a client that keeps the server waiting. A trickle of bytes does not extend it. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing follows a close.
final class Deadline {
  private final Channel channel;
  private final Duration clientTimeout;
  private @Nullable Future<?> timer;

  Deadline(Channel channel, Duration clientTimeout) {
    this.channel = channel;
    this.clientTimeout = clientTimeout;
    channel.closeFuture().addListener(closed -> cancel());
  }

  void start() {
    cancel();
    Runnable drop = channel::close;
    timer = channel.eventLoop().schedule(drop, clientTimeout.toNanos(), TimeUnit.NANOSECONDS);
  }

  void cancel() {
    if (timer != null) {
      timer.cancel(false);
      timer = null;
    }
  }
}
