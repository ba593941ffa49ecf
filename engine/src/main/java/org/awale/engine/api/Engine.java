package org.awale.engine.api;

import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.Progress;
import org.awale.engine.tablebase.TableCache;
import org.awale.engine.tablebase.TablebaseSet;
import org.awale.engine.uci.ConfiguredPlayer;
import org.awale.engine.uci.Setup;
import org.jspecify.annotations.Nullable;

/**
 * The engine. Any thread may use it, and its searches run one after another on a thread of its own.
 * To search two games at once, make two engines.
 *
 * <p>The first search of a program waits about a second, off its clock, while the engine loads its
 * tables and warms up. What its user should know goes to the {@link System.Logger} {@code
 * org.awale.engine}.
 */
public final class Engine implements AutoCloseable {
  private final ConfiguredPlayer player;

  /** Its thread ends when it is idle, so that an engine that nobody closes can be collected. */
  private final ThreadPoolExecutor worker =
      new ThreadPoolExecutor(
          1, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), this::newThread);

  private final Deque<Search> unfinished = new ArrayDeque<>();
  private volatile @Nullable Thread thread;

  /** Makes an engine at full strength. */
  public Engine() {
    worker.allowCoreThreadTimeOut(true);
    TablebaseSet tables = new TablebaseSet(TableCache.folder());
    player =
        new ConfiguredPlayer(
            new Setup(PlayerKind.AWALE, Rules.AWALE, tables, Setup.ResourceLimits.local()),
            note -> System.getLogger("org.awale.engine").log(Level.INFO, note));
  }

  /**
   * Sets one of the protocol's options, such as {@code Level}, {@code MultiPV} or {@code Threads},
   * for the searches to come. It waits for those that are unfinished, as a new search does. The
   * rules are no option here, since each game has its own.
   *
   * @param value a number, a boolean, a path or its text; anything for {@code Clear Hash}
   * @throws IllegalArgumentException if there is no such option, or it does not take the value
   * @throws IllegalStateException if the engine is closed, or a listener calls this
   */
  public void setOption(String name, Object value) {
    refuseOwnThread();
    String text = value.toString();
    try {
      CompletableFuture.runAsync(() -> player.set(name, text), this::runInTurn).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof IllegalArgumentException refusal) {
        throw new IllegalArgumentException(refusal.getMessage(), e);
      }
      throw e;
    }
  }

  /** Starts a search with no listener: see {@link #search(Game, Limits, Consumer)}. */
  public Search search(Game game, Limits limits) {
    return search(game, limits, line -> {});
  }

  /**
   * Starts a search, and returns at once. It begins when the earlier ones have ended, and stops
   * those among them that have no limit.
   *
   * @param listener gets the lines of each depth, the best first, and again at least once a second.
   *     It runs on the engine's thread, so it should be quick
   * @throws IllegalArgumentException if the game has ended
   * @throws IllegalStateException if the engine is closed
   */
  public synchronized Search search(Game game, Limits limits, Consumer<Line> listener) {
    if (game.ending().isPresent()) {
      throw new IllegalArgumentException("the game has ended, so there is no move to search for");
    }
    Search search = new Search(limits.limits.isEndless(), this::refuseOwnThread);
    runInTurn(() -> run(search, game, limits, listener));
    unfinished.add(search);
    return search;
  }

  /** Stops all searches, which end with their best lines so far, and frees the engine's thread. */
  @Override
  public synchronized void close() {
    unfinished.forEach(Search::stop);
    worker.shutdown();
  }

  private synchronized void runInTurn(Runnable task) {
    if (worker.isShutdown()) {
      throw new IllegalStateException("the engine is closed");
    }
    while (!unfinished.isEmpty() && unfinished.getFirst().result.isDone()) {
      unfinished.removeFirst();
    }
    // Each search has stopped the endless one before it.
    if (!unfinished.isEmpty() && unfinished.getLast().isEndless) {
      unfinished.getLast().stop();
    }
    worker.execute(task);
  }

  private void run(Search search, Game game, Limits limits, Consumer<Line> listener) {
    AtomicReference<@Nullable Progress> first = new AtomicReference<>();
    try {
      player.setRules(game.rules);
      player.prepare();
      search.control.ponderHit();
      org.awale.engine.search.Line played =
          player.search(
              game.played,
              limits.limits,
              search.control,
              progress -> {
                if (progress.rank() == 1) {
                  first.set(progress);
                }
                listener.accept(new Line(progress, game));
              });
      search.result.complete(new Line(Objects.requireNonNull(first.get()).with(played), game));
    } catch (RuntimeException | Error e) {
      search.result.completeExceptionally(e);
    }
  }

  private void refuseOwnThread() {
    if (Thread.currentThread().equals(thread)) {
      throw new IllegalStateException(
          "the engine's own thread would wait for itself; do this on another thread");
    }
  }

  // A daemon, so that an engine that nobody closes does not keep its program alive.
  private Thread newThread(Runnable work) {
    Thread made = new Thread(work, "awale-engine");
    made.setDaemon(true);
    thread = made;
    return made;
  }
}
