package org.awale.referee.tournament.standings;

import java.util.Optional;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.output.Figures;

/** An entry's results as South and as North. */
public record SideSplit(Results south, Results north) {
  public static final SideSplit NONE = new SideSplit(Results.NONE, Results.NONE);

  /** The first move is worth far less than this. */
  private static final double LEAST_GAP = 0.3;

  private static final double LEAST_DEVIATIONS = 3.3;

  public SideSplit plus(Side side, int halfPoints) {
    return side == Side.SOUTH
        ? new SideSplit(south.plus(halfPoints), north)
        : new SideSplit(south, north.plus(halfPoints));
  }

  /**
   * Returns the two scores, if they differ by much, and by more than luck explains once in a
   * thousand.
   */
  public Optional<String> warning() {
    if (south.games() == 0 || north.games() == 0) {
      return Optional.empty();
    }
    double share = (south.points() + north.points()) / (south.games() + north.games());
    double deviation = Math.sqrt(share * (1 - share) * (1.0 / south.games() + 1.0 / north.games()));
    return Math.abs(south.share() - north.share())
            < Math.max(LEAST_GAP, LEAST_DEVIATIONS * deviation)
        ? Optional.empty()
        : Optional.of(
            "scored %s as South and %s as North. Such a gap usually means that an engine scores positions from one side always, which `awale check` can tell."
                .formatted(Figures.percent(south.share()), Figures.percent(north.share())));
  }
}
