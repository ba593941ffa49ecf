package org.awale.referee.stats;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;

/**
 * The strengths, in log-odds, under which each player's expected points are the points that it won.
 * The worth of the first move is fitted with them, and comes last in every vector and matrix.
 */
final class BradleyTerry {
  private static final double RATING_PRIOR_ELO = 600;
  private static final double FIRST_MOVE_PRIOR_ELO = 100;

  /** A prior this narrow holds a rating where it is. */
  private static final double ANCHOR_PRIOR_ELO = 0.001;

  private static final int MAX_STEPS = 100;
  private static final double SETTLED = 1e-6;

  /** Newton's method can overshoot on a logistic curve if it is let go further at once. */
  private static final double LONGEST_STEP = 2;

  /** A step that is solved roughly leaves its error to the next, and costs far fewer products. */
  private static final double ROUGH = 1e-3;

  private static final double PRECISE = 1e-12;

  private final FieldResults results;
  private final ComparisonGraph graph;
  private final int firstMove;
  private final double[] strengths;
  private final double[] priorMeans;
  private final BitSet anchored = new BitSet();

  BradleyTerry(FieldResults results, ComparisonGraph graph) {
    this(results, graph, Map.of());
  }

  /** Takes the Elo at which some players are held. The others' prior lies at 0. */
  BradleyTerry(FieldResults results, ComparisonGraph graph, Map<Integer, Double> anchors) {
    this.results = results;
    this.graph = graph;
    this.firstMove = results.players();
    this.priorMeans = new double[firstMove + 1];
    anchors.forEach(
        (player, elo) -> {
          anchored.set(player);
          priorMeans[player] = elo / Elo.PER_LOGIT;
        });
    this.strengths = priorMeans.clone();
  }

  /** Fits the strengths, and returns the information matrix at the fit. */
  SymmetricMatrix fit() {
    SymmetricMatrix information = graph.newMatrix();
    double tolerance = graph.hasFewPairings() ? PRECISE : ROUGH;
    for (int steps = 1; ; steps++) {
      double[] gradient = differentiate(information);
      double[] step = ConjugateGradients.solve(information, gradient, tolerance);
      double length = 0;
      for (double change : step) {
        length = Math.max(length, Math.abs(change));
      }
      Vectors.addScaled(strengths, Math.min(1, LONGEST_STEP / length), step);
      if (length < SETTLED || steps == MAX_STEPS) {
        return information;
      }
    }
  }

  double[] strengths() {
    return strengths;
  }

  Residual residual() {
    return new Residual(results, gammas());
  }

  /** Returns what is known before any game, as information. */
  double priorPrecision(int index) {
    double deviation = index == firstMove ? FIRST_MOVE_PRIOR_ELO : RATING_PRIOR_ELO;
    return Math.pow(Elo.PER_LOGIT / (anchored.get(index) ? ANCHOR_PRIOR_ELO : deviation), 2);
  }

  /** Returns the gradient of the log-posterior, and overwrites the information matrix. */
  private double[] differentiate(SymmetricMatrix information) {
    double[] gradient = new double[strengths.length];
    for (int i = 0; i < strengths.length; i++) {
      information.diagonal[i] = priorPrecision(i);
      gradient[i] = priorPrecision(i) * (priorMeans[i] - strengths[i]);
    }
    Arrays.fill(information.values[firstMove], 0);
    double[] gammas = gammas();
    for (int player = 0; player < firstMove; player++) {
      addPairings(player, gammas, gradient, information);
    }
    return gradient;
  }

  /** Most of a large fit is spent here, so the sums stay in local variables. */
  private void addPairings(
      int player, double[] gammas, double[] gradient, SymmetricMatrix information) {
    HeadToHeadSums sums = results.sums(player);
    int[] opponents = graph.opponents(player);
    double[] links = information.values[player];
    double[] diagonal = information.diagonal;
    double[] imbalances = information.values[firstMove];
    double asSouth = gammas[player] * gammas[firstMove];
    double asNorth = gammas[player] / gammas[firstMove];
    double southSurplus = 0;
    double northSurplus = 0;
    double southInformation = 0;
    double northInformation = 0;
    for (int k = 0; k < opponents.length; k++) {
      int opponent = opponents[k];
      double southExpected = asSouth / (asSouth + gammas[opponent]);
      double northExpected = asNorth / (asNorth + gammas[opponent]);
      double southDue = sums.southGames(opponent) * southExpected;
      double northDue = sums.northGames(opponent) * northExpected;
      double south = sums.southPoints(opponent) - southDue;
      double north = sums.northPoints(opponent) - northDue;
      southSurplus += south;
      northSurplus += north;
      gradient[opponent] -= south + north;
      double southWeight = southDue * (1 - southExpected);
      double northWeight = northDue * (1 - northExpected);
      southInformation += southWeight;
      northInformation += northWeight;
      links[k] = -(southWeight + northWeight);
      diagonal[opponent] += southWeight + northWeight;
      imbalances[opponent] -= southWeight - northWeight;
    }
    gradient[player] += southSurplus + northSurplus;
    gradient[firstMove] += southSurplus - northSurplus;
    diagonal[player] += southInformation + northInformation;
    diagonal[firstMove] += southInformation + northInformation;
    imbalances[player] += southInformation - northInformation;
  }

  /** Returns the strengths as odds, which spare each pairing its exponentials. */
  private double[] gammas() {
    return Arrays.stream(strengths).map(Math::exp).toArray();
  }
}
