package org.awale.referee.tournament.json;

import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.standings.Standings;

/**
 * A rating and half the width of its 95% interval. The pages get them whole, as a figure that is
 * rounded twice can end up 1 off.
 */
public record RatingJson(double elo, double eloMargin) {
  public static RatingJson of(Standings.FirstMove firstMove) {
    return new RatingJson(firstMove.elo(), firstMove.eloMargin());
  }

  /** Returns it as the files have it. */
  public RatingJson rounded() {
    return new RatingJson(Figures.rounded(elo, 1), Figures.rounded(eloMargin, 1));
  }
}
