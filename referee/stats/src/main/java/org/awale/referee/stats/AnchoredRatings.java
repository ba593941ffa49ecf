package org.awale.referee.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bradley-Terry ratings of a field that grows, on the scale of some players whose ratings are
 * given. Players are numbered from 0. Time and memory follow the pairings, not the games.
 */
public final class AnchoredRatings {
  /** It only keeps the rating of a player who wins or loses everything finite. */
  private static final double PRIOR_PRECISION = Math.pow(Elo.PER_LOGIT / 800, 2);

  private static final int MAX_STEPS = 100;
  private static final double SETTLED = 1e-3;
  private static final double ROUGH = 1e-2;

  /** Newton's method can overshoot on a logistic curve if it is let go further at once. */
  private static final double LONGEST_STEP = 2;

  private final List<Meetings> meetings = new ArrayList<>();
  private final BitSet anchored = new BitSet();
  private double[] strengths = new double[0];
  private double[] variances = new double[0];

  /** The part of each variance that comes from the opponents' errors, as of the last fit. */
  private double[] fromOpponents = new double[0];

  private @Nullable Covariances lastFit;
  private double priorMean;

  /** Makes room for the players up to this one. */
  public void admit(int player) {
    if (player >= strengths.length) {
      strengths = Arrays.copyOf(strengths, 2 * player + 1);
      variances = Arrays.copyOf(variances, strengths.length);
      fromOpponents = Arrays.copyOf(fromOpponents, strengths.length);
    }
    while (meetings.size() <= player) {
      strengths[meetings.size()] = priorMean;
      variances[meetings.size()] = 1 / PRIOR_PRECISION;
      meetings.add(new Meetings());
    }
  }

  public void anchor(int player, double elo) {
    anchored.set(player);
    strengths[player] = elo / Elo.PER_LOGIT;
    variances[player] = 0;
    priorMean = anchored.stream().mapToDouble(each -> strengths[each]).average().orElseThrow();
  }

  /** Adds results from the first player's side. They move no rating until the next fit. */
  public void add(int player, int opponent, int wins, int draws, int losses) {
    meetings.get(player).add(opponent, wins, draws, losses);
    meetings.get(opponent).add(player, /* wins= */ losses, draws, /* losses= */ wins);
  }

  /** Fits all ratings to all games, starting from the last fit. */
  public void refit() {
    if (meetings.isEmpty()) {
      return;
    }
    int[][] columns = new int[meetings.size()][];
    Arrays.setAll(columns, player -> meetings.get(player).opponentsBelow(player));
    SymmetricMatrix information = new SymmetricMatrix(columns);
    double length = Double.POSITIVE_INFINITY;
    for (int steps = 0; steps < MAX_STEPS && length > SETTLED; steps++) {
      double[] step = ConjugateGradients.solve(information, differentiate(information), ROUGH);
      length = Arrays.stream(step).map(Math::abs).max().orElse(0);
      for (int player = 0; player < step.length; player++) {
        strengths[player] += Math.min(1, LONGEST_STEP / length) * step[player];
      }
    }
    Covariances covariances = new Covariances(information);
    for (int player = anchored.nextClearBit(0);
        player < columns.length;
        player = anchored.nextClearBit(player + 1)) {
      variances[player] = covariances.between(player, player);
      fromOpponents[player] = Math.max(0, variances[player] - 1 / information.diagonal[player]);
    }
    lastFit = covariances;
  }

  /**
   * The same for a field whose anchor lies at one end. A prior around that would squeeze every gap,
   * so it is moved to the field's mean.
   */
  public void refitAroundOwnMean() {
    double before;
    int passes = 0;
    do {
      refit();
      before = priorMean;
      priorMean = Arrays.stream(strengths, 0, meetings.size()).average().orElse(0);
    } while (++passes < MAX_STEPS && Math.abs(priorMean - before) > SETTLED);
  }

  /** Fits one rating and leaves the others as they are, which is quick enough for each game. */
  public void refine(int player) {
    if (anchored.get(player)) {
      return;
    }
    Meetings own = meetings.get(player);
    double step = Double.POSITIVE_INFINITY;
    for (int steps = 0; steps < MAX_STEPS && Math.abs(step) > SETTLED; steps++) {
      double surplus = PRIOR_PRECISION * (priorMean - strengths[player]);
      double information = PRIOR_PRECISION;
      for (int at = 0; at < own.size(); at++) {
        double expected = expectedScore(player, own.opponent(at));
        surplus += own.points(at) - own.games(at) * expected;
        information += own.games(at) * expected * (1 - expected);
      }
      step = Math.max(-1, Math.min(1, surplus / information));
      strengths[player] += step;
      variances[player] = 1 / information + fromOpponents[player];
    }
  }

  public double elo(int player) {
    return Elo.PER_LOGIT * strengths[player];
  }

  /** Returns half the width of the rating's 95% interval. */
  public double margin(int player) {
    return Elo.Z_95 * Elo.PER_LOGIT * Math.sqrt(variances[player]);
  }

  /** Returns half the width of the 95% interval of the difference between two ratings. */
  public double marginBetween(int player, int other) {
    return Elo.Z_95 * Elo.PER_LOGIT * deviationBetween(player, other);
  }

  /** Returns the likelihood, from 0 to 1, that a player is stronger than another. */
  public double los(int player, int other) {
    return Elo.superiority(
        (strengths[player] - strengths[other]) / deviationBetween(player, other));
  }

  public double expectedScore(int player, int opponent) {
    return 1 / (1 + Math.exp(strengths[opponent] - strengths[player]));
  }

  /** Returns in how many games against an opponent a player made so many half points. */
  public int count(int player, int opponent, int halfPoints) {
    int at = meetings.get(player).find(opponent);
    return at < 0 ? 0 : meetings.get(player).count(at, halfPoints);
  }

  public int games(int player, int opponent) {
    int at = meetings.get(player).find(opponent);
    return at < 0 ? 0 : meetings.get(player).games(at);
  }

  /** Returns how many games between equals give a rating this margin. */
  public static int gamesFor(double margin) {
    return (int) Math.ceil(Math.pow(2 * Elo.Z_95 * Elo.PER_LOGIT / margin, 2));
  }

  /** An error that both ratings share does not touch their difference. */
  private double deviationBetween(int player, int other) {
    double correlation =
        lastFit == null || Math.max(player, other) >= lastFit.size()
            ? 0
            : lastFit.between(player, other)
                / Math.sqrt(lastFit.between(player, player) * lastFit.between(other, other));
    return Math.sqrt(
        variances[player]
            + variances[other]
            - 2 * correlation * Math.sqrt(variances[player] * variances[other]));
  }

  /** Returns the gradient of the log-posterior, and overwrites the information matrix. */
  private double[] differentiate(SymmetricMatrix information) {
    double[] odds = odds();
    double[] gradient = new double[information.size()];
    Arrays.setAll(gradient, player -> PRIOR_PRECISION * (priorMean - strengths[player]));
    Arrays.fill(information.diagonal, PRIOR_PRECISION);
    for (int player = 0; player < gradient.length; player++) {
      Meetings own = meetings.get(player);
      int[] below = information.columns[player];
      for (int at = 0; at < below.length; at++) {
        int opponent = below[at];
        double expected = odds[player] / (odds[player] + odds[opponent]);
        double due = own.games(at) * expected;
        double surplus = own.points(at) - due;
        gradient[player] += surplus;
        gradient[opponent] -= surplus;
        information.link(player, at, due * (1 - expected));
        if (anchored.get(player) || anchored.get(opponent)) {
          information.values[player][at] = 0;
        }
      }
    }
    anchored.stream().forEach(player -> gradient[player] = 0);
    return gradient;
  }

  private double[] odds() {
    return Arrays.stream(strengths, 0, meetings.size()).map(Math::exp).toArray();
  }
}
