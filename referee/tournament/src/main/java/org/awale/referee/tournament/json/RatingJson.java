package org.awale.referee.tournament.json;

import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.standings.Standings;

/** A rating and half the width of its 95% interval. */
public record RatingJson(double elo, double eloMargin) {
  public static RatingJson of(Standings.FirstMove firstMove) {
    return rounded(firstMove.elo(), firstMove.eloMargin());
  }

  public static RatingJson rounded(double elo, double margin) {
    return new RatingJson(Figures.rounded(elo, 1), Figures.rounded(margin, 1));
  }
}
