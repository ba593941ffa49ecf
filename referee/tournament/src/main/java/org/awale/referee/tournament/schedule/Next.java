package org.awale.referee.tournament.schedule;

import java.util.List;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.play.ScheduledGame;

/** What a scheduler wants done. */
public sealed interface Next {
  /** Play these games, best one after another, since they share engines. */
  record Play(List<ScheduledGame> games) implements Next {
    /** Returns the games with these keys, each as the attempt that is due and with its opening. */
    public static Play of(Contest contest, List<GameKey> keys) {
      return new Play(
          keys.stream()
              .map(
                  key ->
                      new ScheduledGame(
                          key, contest.attemptDue(key), contest.manifest().opening(key.round())))
              .toList());
    }
  }

  /** Store these pairings, after all games so far, and ask again. */
  record Pair(List<Pairing> pairings) implements Next {}

  /** Ask again after the next result. */
  record Wait() implements Next {}

  /** Ask no more. The games that were handed out are still to be finished. */
  record Done(Reason reason) implements Next {}

  /** Why a scheduler is done. */
  enum Reason {
    ALL_GAMES_HANDED_OUT,
    TEST_OVER
  }
}
