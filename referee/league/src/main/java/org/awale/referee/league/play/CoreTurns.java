package org.awale.referee.league.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/**
 * Gives each core to one game or one check at a time, in the order of asking, so that no build
 * takes time from a clock.
 */
public final class CoreTurns {
  private final List<Semaphore> cores =
      Stream.generate(() -> new Semaphore(1, true))
          .limit(Runtime.getRuntime().availableProcessors())
          .toList();

  private final Set<Integer> holders = ConcurrentHashMap.newKeySet();

  /** Slots share the cores as the sandbox pins them. */
  public void take(int slot) throws InterruptedException {
    cores.get(slot % cores.size()).acquire();
    holders.add(slot);
  }

  /** Takes the cores of the first slots for a tournament, and returns what gives them back. */
  public Runnable takeFirst(int slots) throws InterruptedException {
    List<Semaphore> taken = new ArrayList<>();
    Runnable giveBack = () -> taken.forEach(Semaphore::release);
    try {
      for (Semaphore core : cores.subList(0, Math.min(slots, cores.size()))) {
        core.acquire();
        taken.add(core);
      }
    } catch (InterruptedException e) {
      giveBack.run();
      throw e;
    }
    return giveBack;
  }

  /** Does nothing for a slot that has no turn. */
  public void release(int slot) {
    if (holders.remove(slot)) {
      cores.get(slot % cores.size()).release();
    }
  }
}
