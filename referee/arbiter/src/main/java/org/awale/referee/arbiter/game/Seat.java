package org.awale.referee.arbiter.game;

import java.time.Duration;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Player;
import org.jspecify.annotations.Nullable;

/**
 * One side of a game: who plays it, with how much time, and what it is told beforehand.
 *
 * @param margin how far it may fall behind its time, or null for the usual margin
 */
public record Seat(
    Player player, TimeControl timeControl, @Nullable Duration margin, GameSetup setup) {
  GameClock clock(Timing usual) {
    return new GameClock(timeControl, margin == null ? usual : new Timing(margin, usual.maxMove()));
  }
}
