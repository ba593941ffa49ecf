package org.awale.referee.play;

import org.awale.referee.match.Attempt;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.Opening;

/** A game to play, with all that the executor needs to know of the tournament. */
public record ScheduledGame(GameKey key, Attempt attempt, Opening opening) {}
