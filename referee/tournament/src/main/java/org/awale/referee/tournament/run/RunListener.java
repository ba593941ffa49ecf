package org.awale.referee.tournament.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Notices;

/** Follows a run. Any of the run's threads may call it. */
public interface RunListener extends Notices {
  /** Shows a run to spectators. */
  interface Watcher {
    GameObserver observer();

    /** The last game is stored. What the games do not tell of the end, the state does. */
    void ended(RunState state);
  }

  /** The tournament is stored, and the folder can be read. Returns who watches it, if anybody. */
  Optional<Watcher> stored(Path folder);

  /**
   * The entries are built, and the first game is about to start.
   *
   * @param status tells how a sequential test stands, or nothing
   */
  void playStarted(long storedGames, long scheduledGames, Supplier<String> status);

  /** The results have changed how many games there will be. */
  void rescheduled(long scheduledGames);

  void gameEnded(RuledGame game);

  void playEnded();
}
