package org.awale.referee.classroom.grading;

import java.util.List;
import org.awale.referee.tournament.standings.Results;

/**
 * The grade that a final is likely to give, from practice games against its rungs.
 *
 * @param low where the final's grade lies 19 times in 20, with {@code high}
 */
public record ExpectedGrade(double points, double low, double high, double outOf) {
  private static final double NORMAL_QUANTILE = 1.96;

  /** The practice games against one rung, and the points for winning all against it. */
  public record Rung(String name, Results results, double outOf) {
    public double points() {
      return outOf * results.share();
    }

    /** Two imagined wins and two losses keep a clean sweep from looking certain (Agresti-Coull). */
    private double cautiousShare() {
      return (results.points() + 2) / (results.games() + 4);
    }

    private double variance(int gamesInFinal) {
      double share = cautiousShare();
      return outOf
          * outOf
          * share
          * (1 - share)
          * (1.0 / (results.games() + 4) + 1.0 / gamesInFinal);
    }
  }

  /** The interval allows for the luck of the practice games, and for that of the final's. */
  public static ExpectedGrade of(List<Rung> rungs, int gamesInFinal) {
    double points = rungs.stream().mapToDouble(Rung::points).sum();
    double outOf = rungs.stream().mapToDouble(Rung::outOf).sum();
    double margin =
        NORMAL_QUANTILE
            * Math.sqrt(rungs.stream().mapToDouble(rung -> rung.variance(gamesInFinal)).sum());
    double middle = rungs.stream().mapToDouble(rung -> rung.outOf * rung.cautiousShare()).sum();
    return new ExpectedGrade(
        points,
        Math.max(0, Math.min(points, middle - margin)),
        Math.min(outOf, Math.max(points, middle + margin)),
        outOf);
  }

  public ExpectedGrade plus(ExpectedGrade part) {
    return new ExpectedGrade(
        points + part.points, low + part.low, high + part.high, outOf + part.outOf);
  }

  public ExpectedGrade less(double share) {
    return new ExpectedGrade(points * (1 - share), low * (1 - share), high * (1 - share), outOf);
  }
}
