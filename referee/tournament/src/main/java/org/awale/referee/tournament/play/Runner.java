package org.awale.referee.tournament.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.Arbiter;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.EntryChanged;
import org.awale.referee.tournament.model.RunFailure;
import org.jspecify.annotations.Nullable;

/** Plays the games of a queue, several at once, each on a thread of its own. */
public final class Runner {
  private final PlaySettings settings;
  private final GameQueue queue;
  private final Consumer<String> warnings;
  private final Watchdog watchdog;
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final Set<String> warned = ConcurrentHashMap.newKeySet();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile boolean stopped;

  public Runner(PlaySettings settings, GameQueue queue, Consumer<String> warnings) {
    this.settings = settings;
    this.queue = queue;
    this.warnings = warnings;
    this.watchdog = Watchdog.start(StallPolicy.shortestStall(settings.timing().margin()));
  }

  /**
   * Returns when the queue has no more games, or after {@link #stop}. No engine is left running.
   */
  public void run(ActiveField field, PoolSize poolSize, MachineCheck machine, GameObserver observer)
      throws InterruptedException {
    try (watchdog) {
      PlayerPool pool = new PlayerPool(field, poolSize, watchdog, this::warnOnce);
      Arbiter arbiter =
          new Arbiter(
              settings.rules(),
              settings.adjudication(),
              settings.timing(),
              System::nanoTime,
              observer,
              HostName.get());
      GameExecutor executor =
          new GameExecutor(settings, arbiter, pool, watchdog, machine, warnings);
      try {
        for (int slot : IntStream.range(0, settings.slots()).toArray()) {
          threads.add(Daemons.start("game-" + slot, () -> playAll(executor, slot)));
        }
      } catch (OutOfMemoryError noThread) {
        failure.set(noThread);
        stopped = true;
      }
      if (stopped) {
        // A slot that began after the stop may be waiting for results.
        stop();
      }
      try {
        for (Thread thread : threads) {
          thread.join();
        }
      } catch (InterruptedException e) {
        stop();
        Daemons.end(threads, Duration.ofSeconds(2));
        throw e;
      }
      // After a failure the engines are killed, and there may be no thread to spare for asking
      // them.
      if (!stopped) {
        pool.close();
      }
    }
    Throwable cause = failure.get();
    if (cause instanceof OutOfMemoryError error) {
      cause = MachineFailure.of(error);
    }
    if (cause != null) {
      boolean explained =
          cause instanceof RunFailure
              || cause instanceof EntryChanged
              || cause instanceof MachineFailure;
      throw new RunFailure(
          explained ? String.valueOf(cause.getMessage()) : "the referee failed: " + cause, cause);
    }
  }

  /** Ends the games in progress, which do not count, and starts no more. Any thread may call it. */
  public void stop() {
    stopped = true;
    watchdog.close();
    threads.forEach(Thread::interrupt);
  }

  private void playAll(GameExecutor executor, int slot) {
    try {
      while (!stopped) {
        Optional<ScheduledGame> game = queue.take(slot);
        if (game.isEmpty()) {
          return;
        }
        play(executor, game.get(), slot);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException | Error e) {
      if (!stopped) {
        failure.set(e);
        stop();
      }
    }
  }

  private void play(GameExecutor executor, ScheduledGame game, int slot)
      throws InterruptedException {
    try {
      GameRecord played = executor.play(game, slot);
      if (!stopped) {
        queue.finished(played);
      }
    } catch (EntryChanged change) {
      queue.dropEntry(change.id());
      failure.compareAndSet(null, change);
      warnOnce(Text.quoted(change.name()) + " was rebuilt, and plays no more games in this run.");
    }
  }

  private void warnOnce(String warning) {
    if (warned.add(warning)) {
      warnings.accept(warning);
    }
  }
}
