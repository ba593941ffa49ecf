package org.awale.referee.tournament.play;

import java.util.Optional;
import org.awale.referee.arbiter.game.GameRecord;

/** Where the slots of a run get their games, and leave the results. All slots use it at once. */
public interface GameQueue {
  /** Waits for a slot's next game, and returns nothing when there will be none. */
  Optional<ScheduledGame> take(int slot) throws InterruptedException;

  /** Takes the result of a game that {@link #take} gave. */
  void finished(GameRecord game);

  /** Leaves out the games of an entry that can play no more in this run. */
  void dropEntry(String id);
}
