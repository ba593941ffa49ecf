package org.awale.referee.app.web.play;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Reply;

/** An engine's reply, which a thread of its own waits for, so that the search can be stopped. */
final class PendingReply {
  interface Wait {
    Reply reply() throws EngineFailure;
  }

  /** The first lines are reported at once, and later ones no faster than a person can read. */
  private static final Duration FIRST_PAUSE = Duration.ofMillis(10);

  private static final Duration LONGEST_PAUSE = Duration.ofMillis(160);

  private final CompletableFuture<Reply> reply = new CompletableFuture<>();

  PendingReply(Wait wait) {
    Daemons.start(
        "reply",
        () -> {
          try {
            reply.complete(wait.reply());
          } catch (EngineFailure | RuntimeException | Error e) {
            reply.completeExceptionally(e);
          }
        });
  }

  /** Waits for the search to end, and returns false if it is to be stopped before that. */
  boolean endsBefore(CompletableFuture<?> stop, Runnable report) {
    CompletableFuture<?> either = CompletableFuture.anyOf(reply, stop);
    Duration pause = FIRST_PAUSE;
    while (!isDoneWithin(either, pause)) {
      report.run();
      pause = pause.compareTo(LONGEST_PAUSE) < 0 ? pause.multipliedBy(2) : pause;
    }
    return reply.isDone();
  }

  boolean endsWithin(Duration limit) {
    return isDoneWithin(reply, limit);
  }

  /** Aborts the engine until the wait has ended, since a bot may only now be starting. */
  void abandon(Runnable abort) {
    do {
      abort.run();
    } while (!endsWithin(FIRST_PAUSE));
  }

  Reply get() throws EngineFailure {
    try {
      return reply.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof EngineFailure failure) {
        throw failure;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static boolean isDoneWithin(CompletableFuture<?> work, Duration limit) {
    return work.handle((result, failure) -> true)
        .completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }
}
