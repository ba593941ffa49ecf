package org.awale.referee.check;

import java.time.Duration;

/**
 * How long the checks wait.
 *
 * @param startup for {@code uciok} and {@code readyok}
 * @param move for any {@code bestmove}, after which the engine is taken to hang
 * @param margin past a time control, after which a move is late
 */
public record CheckTimeouts(Duration startup, Duration move, Duration margin) {}
