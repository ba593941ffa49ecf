package org.awale.referee.classroom.feedback;

import java.util.List;

/** What the built-in engine found in the moves of one side of a game, which may be nothing. */
public record Review(GameSide of, List<CostlyMove> costlyMoves) {}
