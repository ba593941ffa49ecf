package org.awale.referee.tournament.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Keeps engines alive between games, as many as its size allows, however many entries there are.
 */
final class PlayerPool {
  /** The two players of one game. */
  record Loan(PooledPlayer south, PooledPlayer north) {
    PooledPlayer on(Side side) {
      return side == Side.SOUTH ? south : north;
    }

    List<PooledPlayer> both() {
      return List.of(south, north);
    }
  }

  /** An engine between games, with the memory that it holds if it is suspended. */
  private record Idle(PooledPlayer player, OptionalLong suspendedBytes) {}

  private final ActiveField field;
  private final PoolSize size;
  private final Watchdog watchdog;
  private final Consumer<String> warnings;

  /** The one that has been idle longest comes first. */
  private final List<Idle> idle = new ArrayList<>();

  private int lent;

  PlayerPool(ActiveField field, PoolSize size, Watchdog watchdog, Consumer<String> warnings) {
    this.field = field;
    this.size = size;
    this.watchdog = watchdog;
    this.warnings = warnings;
  }

  /** Waits until both entries can take another game. */
  Loan borrow(GameKey key, Attempt attempt, int slot) throws InterruptedException {
    ActiveEntry south = field.entry(key.south(), attempt.southVersion(), slot);
    ActiveEntry north = field.entry(key.north(), attempt.northVersion(), slot);
    // Always in the order of their ids, so that two games never wait for each other.
    for (ActiveEntry entry :
        key.south().compareTo(key.north()) < 0 ? List.of(south, north) : List.of(north, south)) {
      entry.freeLinks().acquire();
    }
    Loan loan = new Loan(take(south, slot), take(north, slot));
    loan.both().forEach(player -> player.moveTo(slot));
    for (PooledPlayer extra = surplus(); extra != null; extra = surplus()) {
      // A suspended engine wakes up to quit, and must not do so on the core of another slot's game.
      extra.moveTo(slot);
      extra.quit();
    }
    return loan;
  }

  void giveBack(Loan loan) {
    for (PooledPlayer player : loan.both()) {
      if (!player.entry().handling().keepsProcess()) {
        player.quit();
      }
      keep(new Idle(player, player.suspendedMemory()));
      player.entry().freeLinks().release();
    }
  }

  /** Ends the idle engines, all at once, as each may take its time. */
  synchronized void close() {
    List<Thread> quitting =
        idle.stream().map(each -> Daemons.start("quit", each.player::quit)).toList();
    idle.clear();
    quitting.forEach(thread -> Daemons.join(thread, Duration.ofSeconds(3)));
  }

  private synchronized void keep(Idle returned) {
    lent--;
    if (returned.player.isRunning()) {
      idle.add(returned);
    }
  }

  private synchronized PooledPlayer take(ActiveEntry entry, int slot) {
    lent++;
    // One that played in this slot need not be moved.
    Optional<Idle> alive =
        idle.stream()
            .filter(each -> each.player.entry().equals(entry))
            .min(Comparator.comparing(each -> each.player.slot() != slot));
    if (alive.isPresent()) {
      idle.remove(alive.get());
      return alive.get().player;
    }

    return new PooledPlayer(
        entry,
        slot,
        watchdog,
        warning -> warnings.accept(Text.quoted(entry.name()) + " " + warning));
  }

  /** Takes out the engine that has been idle longest among those of which there are too many. */
  private synchronized @Nullable PooledPlayer surplus() {
    if (lent + idle.size() <= size.awake()) {
      return null;
    }
    int awake = lent;
    long suspendedBytes = 0;
    for (Idle each : idle) {
      awake += each.suspendedBytes.isEmpty() ? 1 : 0;
      suspendedBytes += each.suspendedBytes.orElse(0);
    }
    boolean tooManySuspended =
        lent + idle.size() > size.total() || suspendedBytes > size.suspendedBytes();
    for (int i = 0; i < idle.size(); i++) {
      Idle each = idle.get(i);
      if (each.suspendedBytes.isEmpty() ? awake > size.awake() : tooManySuspended) {
        return idle.remove(i).player;
      }
    }
    return null;
  }
}
