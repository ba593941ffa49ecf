package org.awale.referee.tournament.run;

import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.RunFailure;
import org.jspecify.annotations.Nullable;

/** Ends a strict run after the first game that has a forfeit or a warning. That game is stored. */
final class StrictMode {
  private final boolean on;
  private final Set<GameKey> warnedOf = ConcurrentHashMap.newKeySet();
  private volatile @Nullable String cause;
  private volatile String gameId = "";

  StrictMode(boolean on) {
    this.on = on;
  }

  void warned(GameKey game) {
    warnedOf.add(game);
  }

  /** Takes a game that has ended, and tells whether the run is to stop. */
  boolean stopsAfter(RuledGame game) {
    GameRecord played = game.played();
    if (on && cause == null) {
      gameId = game.key().id();
      if (!played.evidence().isEmpty()) {
        Evidence first = played.evidence().get(0);
        cause =
            "the forfeit of "
                + Text.quoted(game.on(first.side()).name())
                + " by "
                + first.termination().label()
                + " in game "
                + game.key().id();
      } else if (warnedOf.contains(game.key()) || played.warnings().hasMisfit()) {
        cause = "the warning in game " + game.key().id();
      }
    }
    return cause != null;
  }

  void requireNotStopped(Path folder) {
    if (cause != null) {
      throw new RunFailure(
          "strict mode stopped the run at "
              + cause
              + ". For its transcript, use `awale replay "
              + ShellWords.quote(folder.toString())
              + " "
              + gameId
              + "`.");
    }
  }
}
