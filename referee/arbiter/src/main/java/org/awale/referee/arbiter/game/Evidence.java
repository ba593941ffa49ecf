package org.awale.referee.arbiter.game;

import java.util.List;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.rules.Side;

/**
 * Why one side forfeited a game.
 *
 * @param cause what the engine did, as a sentence; it may name local paths
 * @param advice what to fix, as a sentence
 * @param fen the position at that moment
 * @param clocks the clocks when its turn began
 * @param lines the last lines between the referee and this engine
 */
public record Evidence(
    Side side,
    Termination termination,
    String cause,
    String advice,
    String fen,
    Clocks clocks,
    List<Transcript.Line> lines,
    ExitReport exitReport) {}
