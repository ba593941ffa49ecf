package org.awale.engine.api;

import java.time.Duration;
import java.util.OptionalInt;
import org.awale.engine.search.Progress;
import org.awale.engine.search.Score;
import org.awale.engine.search.Wdl;

/** A move, the replies that the engine expects, and what they are worth to the side to move. */
public final class Line {
  private final Progress progress;
  private final Game game;

  Line(Progress progress, Game game) {
    this.progress = progress;
    this.game = game;
  }

  /** Returns the first move. */
  public char move() {
    return moves().charAt(0);
  }

  /** Returns the first move and the expected replies, such as {@code cEbC}. */
  public String moves() {
    return progress.line().moves();
  }

  /** Returns 1 for the best line, and with the option {@code MultiPV} 2 for the next, and so on. */
  public int rank() {
    return progress.rank();
  }

  /**
   * Returns the final margin that the engine expects, in hundredths of a seed. It is there unless
   * {@link #mate} is.
   */
  public OptionalInt centiseeds() {
    Score score = progress.line().score();
    if (score instanceof Score.Estimate estimate) {
      return OptionalInt.of(estimate.centiseeds());
    }
    return score instanceof Score.Proved proved
        ? OptionalInt.of(proved.centiseeds())
        : OptionalInt.empty();
  }

  /** Returns in how many of its own moves the mover wins by force; negative if it loses. */
  public OptionalInt mate() {
    return progress.line().score() instanceof Score.Forced forced
        ? OptionalInt.of(forced.moves())
        : OptionalInt.empty();
  }

  /** Returns the points that the mover can expect, from 0 to 1, where a draw is half a point. */
  public double chances() {
    Wdl wdl = Wdl.of(progress.line().score(), game.played.position(), game.rules);
    return (wdl.wins() + wdl.draws() / 2.0) / (wdl.wins() + wdl.draws() + wdl.losses());
  }

  /** Returns the depth that was searched. */
  public int depth() {
    return progress.depth();
  }

  /** Returns the positions that the whole search has looked at so far. */
  public long nodes() {
    return progress.effort().nodes();
  }

  /** Returns the time that the whole search has taken so far. */
  public Duration time() {
    return progress.effort().elapsed();
  }

  @Override
  public String toString() {
    String score =
        mate().isPresent() ? "mate " + mate().getAsInt() : "cp " + centiseeds().getAsInt();
    return "depth " + depth() + " " + score + " " + moves();
  }
}
