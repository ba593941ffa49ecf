package org.awale.referee.play;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.awale.referee.config.RunResources;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.match.Arbiter;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.Timing;
import org.awale.referee.player.Daemons;
import org.awale.referee.player.Watchdog;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.EntryChanged;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.RunFailure;
import org.awale.referee.tournament.Schedule;
import org.jspecify.annotations.Nullable;

/** Plays the games that are left of a tournament, several at once, each on a thread of its own. */
public final class Runner {
  private final TournamentConfig tournament;
  private final Manifest manifest;
  private final RunHooks hooks;
  private final Dispatcher dispatcher;
  private final Watchdog watchdog;
  private final int slots;
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final Set<String> warned = ConcurrentHashMap.newKeySet();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile boolean stopped;

  /** Takes the numbers, in the manifest's schedule, of the games to play. */
  public Runner(TournamentConfig tournament, Manifest manifest, BitSet left, RunHooks hooks) {
    this.tournament = tournament;
    this.manifest = manifest;
    this.hooks = hooks;
    this.dispatcher = new Dispatcher(new Schedule(manifest), left, hooks.enough());
    this.slots = Math.min(tournament.concurrency(), left.cardinality());
    this.watchdog = Watchdog.start(StallPolicy.shortestStall(manifest.conditions().margin()));
  }

  /**
   * Returns when all games are played, or after {@link #stop}. No engine is left running.
   *
   * @param onReady is called when all entries are prepared, before the first game
   */
  public void run(RunResources resources, Runnable onReady) throws InterruptedException {
    try (watchdog) {
      Duration startup = tournament.startup().multipliedBy(crowding());
      List<ActiveEntry> field =
          tournament.entries().stream()
              .map(entry -> ActiveEntry.of(entry, resources, startup))
              .toList();
      onReady.run();
      PlayerPool pool = new PlayerPool(field, slots, watchdog, this::warnOnce);
      Timing timing = new Timing(manifest.conditions().margin(), tournament.maxMove());
      Arbiter arbiter =
          new Arbiter(manifest.rules(), timing, System::nanoTime, hooks.observer(), HostName.get());
      GameExecutor table =
          new GameExecutor(
              manifest, arbiter, pool, watchdog, hooks.transcripts(), hooks.warnings());
      IntStream.range(0, slots)
          .forEach(slot -> threads.add(Daemons.start("game-" + slot, () -> playAll(table, slot))));
      for (Thread thread : threads) {
        thread.join();
      }
      pool.close();
    }
    Throwable cause = failure.get();
    if (cause != null) {
      boolean explained = cause instanceof RunFailure || cause instanceof EntryChanged;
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

  private void playAll(GameExecutor table, int slot) {
    try {
      for (Optional<GameKey> key = dispatcher.next(slot);
          key.isPresent() && !stopped;
          key = dispatcher.next(slot)) {
        playAndSave(table, key.get(), slot);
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

  private void playAndSave(GameExecutor table, GameKey key, int slot) throws InterruptedException {
    try {
      GameRecord game = table.play(key, slot);
      if (!stopped) {
        hooks.sink().save(game);
      }
    } catch (EntryChanged change) {
      dispatcher.withdraw(change.entry());
      failure.compareAndSet(null, change);
      warnOnce(Text.quoted(change.entry()) + " was rebuilt, and plays no more games in this run.");
    }
  }

  /** Returns how many games share a core. Engines that start together are that much slower. */
  private int crowding() {
    int cores = Runtime.getRuntime().availableProcessors();
    if (slots > cores) {
      hooks
          .warnings()
          .accept(
              slots
                  + " games at once on "
                  + Text.count(cores, "core")
                  + ": the clocks will be unfair. Lower the concurrency for results that depend on time.");
    }
    return Math.max(1, slots / cores);
  }

  private void warnOnce(String warning) {
    if (warned.add(warning)) {
      hooks.warnings().accept(warning);
    }
  }
}
