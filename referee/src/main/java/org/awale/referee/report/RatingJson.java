package org.awale.referee.report;

import org.awale.referee.standings.Standings;

/** A rating and half the width of its 95% interval. */
public record RatingJson(double elo, double eloMargin) {
  static RatingJson of(Standings.FirstMove firstMove) {
    return new RatingJson(
        Figures.rounded(firstMove.elo(), 1), Figures.rounded(firstMove.eloMargin(), 1));
  }
}
