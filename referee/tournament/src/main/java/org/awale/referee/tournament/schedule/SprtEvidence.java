package org.awale.referee.tournament.schedule;

import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.GameResult;

/**
 * What the pairs of a sequential test prove. A forfeit does not tell who was playing better, so a
 * verdict must hold however the forfeited games would have ended.
 */
final class SprtEvidence {
  private static final int WIN = 2;

  private final Sprt sprt;
  private Pentanomial asScored = Pentanomial.EMPTY;
  private Pentanomial forfeitsLost = Pentanomial.EMPTY;
  private Pentanomial forfeitsWon = Pentanomial.EMPTY;
  private double lowestLlr;
  private double highestLlr;

  SprtEvidence(Sprt sprt) {
    this.sprt = sprt;
  }

  /** Takes the tested entry's two games of a round. */
  void add(GameResult asSouth, GameResult asNorth) {
    int south = asSouth.winner().halfPoints(Side.SOUTH);
    int north = asNorth.winner().halfPoints(Side.NORTH);
    asScored = asScored.plus(south + north);
    forfeitsLost =
        forfeitsLost.plus(unlessForfeit(asSouth, south, 0) + unlessForfeit(asNorth, north, 0));
    forfeitsWon =
        forfeitsWon.plus(unlessForfeit(asSouth, south, WIN) + unlessForfeit(asNorth, north, WIN));
    double ifLost = sprt.llr(forfeitsLost);
    double ifWon = forfeitsWon.equals(forfeitsLost) ? ifLost : sprt.llr(forfeitsWon);
    lowestLlr = Math.min(ifLost, ifWon);
    highestLlr = Math.max(ifLost, ifWon);
  }

  /** Returns the pairs with each forfeit as a loss for its engine. */
  Pentanomial pairs() {
    return asScored;
  }

  /** Returns the log-likelihood ratio nearest to 0 that the forfeits leave possible. */
  double llr() {
    return Math.max(lowestLlr, Math.min(0, highestLlr));
  }

  Sprt.Decision decision() {
    return sprt.decide(llr());
  }

  /** Tells whether there is no verdict, and the forfeited games alone could make one. */
  boolean hasTooManyForfeits() {
    return decision() == Sprt.Decision.CONTINUE
        && highestLlr - lowestLlr >= Math.min(sprt.upperBound(), -sprt.lowerBound());
  }

  private static int unlessForfeit(GameResult game, int halfPoints, int forForfeit) {
    return game.termination().isForfeit() ? forForfeit : halfPoints;
  }
}
