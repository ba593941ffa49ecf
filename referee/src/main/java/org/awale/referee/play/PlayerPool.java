package org.awale.referee.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.awale.referee.match.GameKey;
import org.awale.referee.player.Daemons;
import org.awale.referee.player.Watchdog;
import org.awale.referee.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Keeps engines running between games, but no more than four for each game that runs at once,
 * however many entries there are.
 */
final class PlayerPool {
  private static final int PLAYERS_PER_SLOT = 4;

  /** The two players of one game. */
  record Loan(PooledPlayer south, PooledPlayer north) {
    List<PooledPlayer> both() {
      return List.of(south, north);
    }
  }

  private final Map<String, ActiveEntry> contenders = new HashMap<>();
  private final Watchdog watchdog;
  private final Consumer<String> warnings;
  private final int mostPlayers;
  private final Deque<PooledPlayer> idle = new ArrayDeque<>();
  private int lent;

  PlayerPool(List<ActiveEntry> field, int slots, Watchdog watchdog, Consumer<String> warnings) {
    field.forEach(contender -> contenders.put(contender.name(), contender));
    this.watchdog = watchdog;
    this.warnings = warnings;
    this.mostPlayers = PLAYERS_PER_SLOT * slots;
  }

  /** Waits until both entries can take another game. */
  Loan borrow(GameKey key, int slot) throws InterruptedException {
    // Always in the order of their names, so that two games never wait for each other.
    for (String name : new TreeSet<>(List.of(key.south(), key.north()))) {
      contender(name).freeLinks().acquire();
    }
    Loan loan = new Loan(take(key.south(), slot), take(key.north(), slot));
    for (PooledPlayer extra = surplus(); extra != null; extra = surplus()) {
      extra.quit();
    }
    return loan;
  }

  synchronized void giveBack(Loan loan) {
    for (PooledPlayer player : loan.both()) {
      lent--;
      if (player.isRunning()) {
        idle.addFirst(player);
      }
      player.contender().freeLinks().release();
    }
  }

  /** Ends the idle engines, all at once, as each may take its time. */
  synchronized void close() {
    List<Thread> quitting =
        idle.stream().map(player -> Daemons.start("quit", player::quit)).toList();
    idle.clear();
    quitting.forEach(thread -> Daemons.join(thread, Duration.ofSeconds(3)));
  }

  private synchronized PooledPlayer take(String name, int slot) {
    lent++;
    for (Iterator<PooledPlayer> players = idle.iterator(); players.hasNext(); ) {
      PooledPlayer player = players.next();
      if (player.serves(name, slot)) {
        players.remove();
        return player;
      }
    }
    return new PooledPlayer(
        contender(name),
        slot,
        watchdog,
        warning -> warnings.accept(Text.quoted(name) + " " + warning));
  }

  /** Returns the engine that has been idle longest, if there are too many. */
  private synchronized @Nullable PooledPlayer surplus() {
    return lent + idle.size() > mostPlayers ? idle.pollLast() : null;
  }

  private ActiveEntry contender(String name) {
    return Objects.requireNonNull(contenders.get(name), name);
  }
}
