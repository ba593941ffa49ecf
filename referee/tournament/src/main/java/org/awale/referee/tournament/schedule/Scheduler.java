package org.awale.referee.tournament.schedule;

import java.util.List;
import java.util.Optional;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;

/**
 * Decides which games a format plays. It is made from a {@link Contest}, and is then told the games
 * that count, so a resume replays the stored facts into it and it goes on the same way. One thread
 * at a time uses it.
 */
public interface Scheduler {
  /** Says what to do next. It never hands out a game twice, nor one that it has been told of. */
  Next next();

  /** Takes a game that counts, as {@link Contest#counted} gives it. Their order does not matter. */
  void record(GameResult game);

  /** Takes any stored game, before {@link #next} is first called, and tells whether it counts. */
  default boolean resumeWith(Contest contest, GameResult stored) {
    Optional<GameResult> counted = contest.counted(stored);
    counted.ifPresent(this::record);
    return counted.isPresent();
  }

  /** Returns how many games will have been played in the end, as far as that is known. */
  long scheduledGames();

  /** Returns how each pairing stands, in a format that pairs by results. */
  default List<Tie> ties() {
    return List.of();
  }
}
