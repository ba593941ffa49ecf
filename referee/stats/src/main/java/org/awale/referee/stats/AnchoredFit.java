package org.awale.referee.stats;

import java.util.Collection;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * The ratings of a field that grows, on the scale of some players whose ratings are given. Players
 * are numbered from 0, and sides do not matter. Time and memory follow the pairings, not the games.
 * A fit never changes, so threads may share it.
 */
public final class AnchoredFit {
  private static final double PRIOR_ELO = 800;
  private static final double PRIOR_PRECISION = Math.pow(Elo.PER_LOGIT / PRIOR_ELO, 2);

  /** A step in log-odds that is too short to matter before the next fit. */
  private static final double NEARLY_SETTLED = 1e-3;

  /** Some games between two players, and the points that the first made in them. */
  public record Pairing(int player, int opponent, int games, double points) {}

  /** An Elo, and half the width of its 95% interval. */
  public record Rating(double elo, double margin) {}

  private final BradleyTerry fit;
  private final ApproximateInverse covariances;
  private final double[] variances;

  /** The part of each variance that comes from the opponents' errors. */
  private final double[] fromOpponents;

  private AnchoredFit(BradleyTerry fit) {
    this.fit = fit;
    SymmetricMatrix information = fit.fit(NEARLY_SETTLED);
    covariances = new ApproximateInverse(information);
    variances = new double[fit.firstMove()];
    fromOpponents = new double[variances.length];
    for (int player = 0; player < variances.length; player++) {
      variances[player] = fit.isGiven(player) ? 0 : covariances.get(player, player);
      fromOpponents[player] = Math.max(0, variances[player] - 1 / information.diagonal[player]);
    }
  }

  /** Fits with the prior around the anchors' mean. A good start only saves time. */
  public static AnchoredFit of(
      int players,
      Collection<Pairing> pairings,
      Map<Integer, Double> anchors,
      IntToDoubleFunction startElo) {
    return new AnchoredFit(unfitted(players, pairings, anchors, startElo));
  }

  /**
   * Fits a field whose anchor lies at one end. A prior around that would squeeze every gap, so it
   * is moved to the field's mean.
   */
  public static AnchoredFit aroundOwnMean(
      int players,
      Collection<Pairing> pairings,
      Map<Integer, Double> anchors,
      IntToDoubleFunction startElo) {
    BradleyTerry fit = unfitted(players, pairings, anchors, startElo);
    int passes = 0;
    do {
      fit.fit(NEARLY_SETTLED);
    } while (fit.centrePrior() > NEARLY_SETTLED && ++passes < BradleyTerry.MAX_STEPS);
    return new AnchoredFit(fit);
  }

  /** Returns a player's rating, which is the prior for one who is newer than the fit. */
  public Rating rating(int player) {
    return isFitted(player)
        ? rating(fit.strength(player), variances[player])
        : rating(fit.priorMean(), 1 / PRIOR_PRECISION);
  }

  /**
   * Rates a player anew from all its own pairings, with its opponents where they are now. That is
   * quick enough for each game.
   */
  public Rating refined(
      int player, double startElo, Collection<Pairing> own, IntToDoubleFunction eloNow) {
    double strength = startElo / Elo.PER_LOGIT;
    double information;
    double step;
    int steps = 0;
    do {
      double surplus = PRIOR_PRECISION * (fit.priorMean() - strength);
      information = PRIOR_PRECISION;
      for (Pairing pairing : own) {
        double expected =
            Elo.scoreOf(Elo.PER_LOGIT * strength - eloNow.applyAsDouble(pairing.opponent));
        surplus += pairing.points - pairing.games * expected;
        information += pairing.games * expected * (1 - expected);
      }
      step = Math.max(-1, Math.min(1, surplus / information));
      strength += step;
    } while (Math.abs(step) > NEARLY_SETTLED && ++steps < BradleyTerry.MAX_STEPS);
    return rating(strength, 1 / information + (isFitted(player) ? fromOpponents[player] : 0));
  }

  /**
   * Returns half the width of the 95% interval of the difference between two ratings, which may be
   * refined ones. An error that both share does not touch it.
   */
  public double marginBetween(int player, Rating own, int other, Rating others) {
    double correlation =
        isFitted(player) && isFitted(other)
            ? covariances.get(player, other)
                / Math.sqrt(covariances.get(player, player) * covariances.get(other, other))
            : 0;
    return Math.sqrt(
        own.margin * own.margin
            + others.margin * others.margin
            - 2 * correlation * own.margin * others.margin);
  }

  /** Returns the likelihood, from 0 to 1, that a player is stronger than another. */
  public double los(int player, Rating own, int other, Rating others) {
    return Elo.superiority(
        Elo.Z_95 * (own.elo - others.elo) / marginBetween(player, own, other, others));
  }

  /** Returns how many games between equals give a rating this margin. */
  public static int gamesFor(double margin) {
    return (int) Math.ceil(Math.pow(2 * Elo.Z_95 * Elo.PER_LOGIT / margin, 2));
  }

  private boolean isFitted(int player) {
    return player < variances.length;
  }

  private static Rating rating(double strength, double variance) {
    return new Rating(Elo.PER_LOGIT * strength, Elo.margin(variance));
  }

  private static BradleyTerry unfitted(
      int players,
      Collection<Pairing> pairings,
      Map<Integer, Double> anchors,
      IntToDoubleFunction startElo) {
    FieldResults results = new FieldResults(players);
    pairings.forEach(each -> results.addTotal(each.player, each.opponent, each.games, each.points));
    BradleyTerry fit = new BradleyTerry(results, PRIOR_ELO, 0);
    for (int player = 0; player < players; player++) {
      fit.startAt(player, startElo.applyAsDouble(player));
    }
    anchors.forEach(fit::anchor);
    return fit;
  }
}
