package org.awale.referee.tournament.schedule;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.play.GameQueue;
import org.awale.referee.tournament.play.ScheduledGame;

/**
 * Hands a scheduler's games to the slots that play them. A slot keeps the games that it was given
 * together, whose engines it has running, unless another slot would be idle.
 */
public final class Dispatcher implements GameQueue {
  /** Where a run's new facts go. */
  public interface Sink {
    /**
     * Takes a game, to be stored without holding up the caller. Several threads call it at once.
     */
    void played(GameRecord game);

    /** Returns when these pairings, and all games before them, are stored. */
    void paired(List<Pairing> pairings, long scheduledGames);

    /** Tells whether no more games are to be taken from the scheduler. */
    boolean hasEnough();
  }

  private final Scheduler scheduler;
  private final Sink sink;
  private final Map<Integer, Deque<ScheduledGame>> waiting = new HashMap<>();
  private final Set<String> dropped = new HashSet<>();

  /** The game that each slot is playing. */
  private final Map<Integer, GameKey> inPlay = new HashMap<>();

  public Dispatcher(Scheduler scheduler, Sink sink) {
    this.scheduler = scheduler;
    this.sink = sink;
  }

  @Override
  public synchronized Optional<ScheduledGame> take(int slot) throws InterruptedException {
    if (inPlay.remove(slot) != null) {
      notifyAll();
    }
    Deque<ScheduledGame> own = waiting.computeIfAbsent(slot, key -> new ArrayDeque<>());
    while (own.isEmpty()) {
      Next next = sink.hasEnough() ? new Next.Done(Next.Reason.TEST_OVER) : scheduler.next();
      if (next instanceof Next.Play play) {
        play.games().stream().filter(game -> !isDropped(game)).forEach(own::add);
      } else if (next instanceof Next.Pair pair) {
        sink.paired(pair.pairings(), scheduler.scheduledGames());
      } else if (!takeFromOthers(own)) {
        // With no game in play, the results that it waits for are those of a dropped entry.
        if (next instanceof Next.Done || inPlay.isEmpty()) {
          return Optional.empty();
        }
        wait();
      }
    }
    // An entry that is playing in another slot would need a second engine.
    ScheduledGame game =
        own.stream().filter(each -> !hasBusyEntry(each.key())).findFirst().orElseGet(own::getFirst);
    own.remove(game);
    inPlay.put(slot, game.key());
    return Optional.of(game);
  }

  @Override
  public void finished(GameRecord game) {
    sink.played(game);
    GameResult result = GameResult.of(game);
    synchronized (this) {
      scheduler.record(result);
    }
  }

  @Override
  public synchronized void dropEntry(String id) {
    dropped.add(id);
    waiting.values().forEach(games -> games.removeIf(this::isDropped));
  }

  private boolean hasBusyEntry(GameKey game) {
    return inPlay.values().stream()
        .anyMatch(other -> other.involves(game.south()) || other.involves(game.north()));
  }

  private boolean isDropped(ScheduledGame game) {
    return dropped.contains(game.key().south()) || dropped.contains(game.key().north());
  }

  /** Takes the later half of the longest queue, and tells whether there was anything in it. */
  private boolean takeFromOthers(Deque<ScheduledGame> own) {
    Deque<ScheduledGame> longest =
        Collections.max(waiting.values(), Comparator.comparingInt(Deque::size));
    while (own.size() < longest.size()) {
      own.addFirst(longest.removeLast());
    }
    return !own.isEmpty();
  }
}
