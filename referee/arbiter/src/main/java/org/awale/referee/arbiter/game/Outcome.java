package org.awale.referee.arbiter.game;

import org.awale.referee.arbiter.rules.Score;

/** How a game ended. After a forfeit or an adjudication, the score is the stores as they stood. */
public record Outcome(Score score, Winner winner, Termination termination) {}
