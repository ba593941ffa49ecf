package org.awale.referee.arbiter.game;

import java.util.List;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.rules.Side;

/**
 * Why one side forfeited a game.
 *
 * @param fen the position at that moment
 * @param clocks the clocks when its turn began
 * @param lines the last lines between the referee and this engine
 */
public record Evidence(
    Side side,
    Termination termination,
    Cause cause,
    String fen,
    Clocks clocks,
    List<Transcript.Line> lines,
    ExitReport exitReport) {

  public Fault fault() {
    return Fault.valueOf(termination.name());
  }

  /** Returns a sentence on what to fix. */
  public String advice() {
    return cause.advice();
  }

  /** Returns what anybody may read, which has nothing that an engine wrote and no path. */
  public Evidence publicPart() {
    return new Evidence(
        side, termination, cause.publicPart(fault()), fen, clocks, List.of(), ExitReport.NONE);
  }
}
