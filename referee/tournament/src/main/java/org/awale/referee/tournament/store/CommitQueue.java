package org.awale.referee.tournament.store;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.tournament.model.RunFailure;
import org.jspecify.annotations.Nullable;

/**
 * Commits games on a thread of its own, so that no game waits for the disk. A game is committed as
 * it ends; those that end within moments of a commit share the next one.
 */
final class CommitQueue {
  private static final int MOST_WAITING = 2_048;
  private static final long MILLIS_BETWEEN_COMMITS = 25;

  private final Consumer<List<GameRecord>> commit;
  private final Thread writer;
  private List<GameRecord> waiting = new ArrayList<>();
  private int uncommitted;
  private boolean finishing;
  private @Nullable RuntimeException failure;

  /** Takes what commits some games in one transaction. */
  CommitQueue(Consumer<List<GameRecord>> commit) {
    this.commit = commit;
    this.writer = Daemons.start("store", this::commitAll);
  }

  synchronized void add(GameRecord game) {
    waitUntil(() -> waiting.size() < MOST_WAITING);
    waiting.add(game);
    uncommitted++;
    notifyAll();
  }

  /** Waits until every game so far is committed. */
  synchronized void flush() {
    waitUntil(() -> uncommitted == 0);
    if (uncommitted > 0) {
      throw new RunFailure("the run was interrupted.");
    }
  }

  void finish() {
    synchronized (this) {
      finishing = true;
      notifyAll();
    }
    Daemons.join(writer, Duration.ofHours(1));
    rethrow();
  }

  private void commitAll() {
    try {
      for (List<GameRecord> games = take(); !games.isEmpty(); games = take()) {
        commit.accept(games);
        committed(games.size());
        if (games.size() < MOST_WAITING / 2) {
          Thread.sleep(MILLIS_BETWEEN_COMMITS);
        }
      }
    } catch (InterruptedException e) {
      fail(new RunFailure("the store was interrupted.", e));
    } catch (RuntimeException e) {
      fail(e);
    }
  }

  private synchronized void committed(int games) {
    uncommitted -= games;
    notifyAll();
  }

  private synchronized void waitUntil(BooleanSupplier condition) {
    try {
      while (!condition.getAsBoolean() && failure == null) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    rethrow();
  }

  /** Waits for games, and returns none when the queue is finished. */
  private synchronized List<GameRecord> take() throws InterruptedException {
    while (waiting.isEmpty() && !finishing) {
      wait();
    }
    List<GameRecord> games = waiting;
    waiting = new ArrayList<>();
    notifyAll();
    return games;
  }

  private synchronized void fail(RuntimeException cause) {
    failure = cause;
    notifyAll();
  }

  private synchronized void rethrow() {
    if (failure != null) {
      throw new RunFailure(String.valueOf(failure.getMessage()), failure);
    }
  }
}
