package org.awale.engine.uci;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs one client's tasks strictly in order, and its searches on a thread of their own. */
final class CommandQueue {
  static final int CAPACITY = 64;

  private final Semaphore freeSlots = new Semaphore(CAPACITY);
  private final ExecutorService worker = Executors.newSingleThreadExecutor();
  private final Consumer<Throwable> onFailure;

  CommandQueue(Consumer<Throwable> onFailure) {
    this.onFailure = onFailure;
  }

  boolean isFull() {
    return freeSlots.availablePermits() == 0;
  }

  /** Runs a task at once if nothing is before it, and else queues it. */
  void runInOrder(Runnable task) {
    if (freeSlots.availablePermits() == CAPACITY) {
      runCatching(task);
    } else {
      runInBackground(task);
    }
  }

  /** Queues a task. While the queue is full the caller waits, and so reads no more input. */
  void runInBackground(Runnable task) {
    freeSlots.acquireUninterruptibly();
    worker.execute(
        () -> {
          try {
            runCatching(task);
          } finally {
            freeSlots.release();
          }
        });
  }

  /** Takes no more tasks, and says whether all were done within the time. */
  boolean finish(Duration timeout) throws InterruptedException {
    worker.shutdown();
    return worker.awaitTermination(timeout.toNanos(), TimeUnit.NANOSECONDS);
  }

  private void runCatching(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | OutOfMemoryError e) {
      onFailure.accept(e);
    }
  }
}
