package org.awale.referee.tournament.ratings;

import java.util.OptionalLong;
import org.awale.referee.arbiter.game.Winner;

/**
 * What a rating list needs of a game.
 *
 * @param pairing the same for the two games of one opening, and for no others between these players
 * @param signature the same for games with the same moves and ending; empty if repeats are not
 *     looked for
 */
record RatedGame(int south, int north, Winner winner, String pairing, OptionalLong signature) {}
