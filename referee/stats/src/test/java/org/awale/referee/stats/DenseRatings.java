package org.awale.referee.stats;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.awale.referee.stats.SimulatedField.Meeting;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/** The model in plain dense algebra, game by game. The first move comes after the players. */
final class DenseRatings {
  private final SimulatedField field;
  private final int firstMove;
  private final RealMatrix covariance;
  private RealVector strengths;

  /** The surplus and the information of player a's game on each side. */
  private record Errors(double south, double north, double southWeight, double northWeight) {
    double information() {
      return southWeight + northWeight;
    }
  }

  private record Pairing(int low, int high) {}

  DenseRatings(SimulatedField field) {
    this.field = field;
    firstMove = field.players;
    strengths = new ArrayRealVector(firstMove + 1);
    int[] rated =
        field.meetings.stream().flatMapToInt(m -> IntStream.of(m.a(), m.b())).distinct().toArray();
    RealMatrix bread = fit().getInverse();
    RealVector mean = new ArrayRealVector(firstMove + 1);
    for (int player : rated) {
      mean = mean.add(bread.getRowVector(player).mapDivide(rated.length));
    }
    for (int player : rated) {
      bread.setRowVector(player, bread.getRowVector(player).subtract(mean));
    }
    covariance = bread.multiply(scatter(rated.length)).multiplyTransposed(bread);
  }

  double elo(int index) {
    return Elo.PER_LOGIT * strengths.getEntry(index);
  }

  double margin(int index) {
    return Elo.Z_95 * Elo.PER_LOGIT * Math.sqrt(covariance.getEntry(index, index));
  }

  double los(int a, int b) {
    double variance =
        covariance.getEntry(a, a) + covariance.getEntry(b, b) - 2 * covariance.getEntry(a, b);
    return Elo.superiority((strengths.getEntry(a) - strengths.getEntry(b)) / Math.sqrt(variance));
  }

  private DecompositionSolver fit() {
    while (true) {
      RealMatrix information = prior();
      RealVector gradient = information.operate(strengths).mapMultiply(-1);
      for (Meeting m : field.meetings) {
        Errors errors = errors(m);
        gradient.addToEntry(m.a(), errors.south() + errors.north());
        gradient.addToEntry(m.b(), -errors.south() - errors.north());
        gradient.addToEntry(firstMove, errors.south() - errors.north());
        link(information, m.a(), m.b(), errors.information());
        information.addToEntry(firstMove, firstMove, errors.information());
        addSymmetric(information, m.a(), firstMove, errors.southWeight() - errors.northWeight());
        addSymmetric(information, m.b(), firstMove, errors.northWeight() - errors.southWeight());
      }
      DecompositionSolver solver = new CholeskyDecomposition(information).getSolver();
      RealVector step = solver.solve(gradient);
      strengths = strengths.add(step.mapMultiply(Math.min(1, 2 / step.getLInfNorm())));
      if (step.getLInfNorm() < 1e-6) {
        return solver;
      }
    }
  }

  private RealMatrix scatter(int rated) {
    Map<Pairing, Double> informations = new HashMap<>();
    Map<Pairing, Double> totals = new HashMap<>();
    double differences = 0;
    for (Meeting m : field.meetings) {
      Errors errors = errors(m);
      Pairing pairing = new Pairing(Math.min(m.a(), m.b()), Math.max(m.a(), m.b()));
      informations.merge(pairing, errors.information(), Double::sum);
      totals.merge(pairing, Math.pow(errors.south() + errors.north(), 2), Double::sum);
      differences += Math.pow(errors.south() - errors.north(), 2);
    }
    double information = sum(informations);
    double observations = Math.max(1, field.meetings.size());
    double free = Math.max(0, 1 - (rated - 1) / observations);
    double fieldFactor = (sum(totals) + 1) / (free * information + 1);
    RealMatrix scatter = prior();
    informations.forEach(
        (pairing, weight) -> {
          double factor = (totals.get(pairing) + 10 * fieldFactor) / (free * weight + 10);
          link(scatter, pairing.low(), pairing.high(), factor * weight);
        });
    double firstMoveFactor = (differences + 1) / ((1 - 1 / observations) * information + 1);
    scatter.addToEntry(firstMove, firstMove, firstMoveFactor * information);
    return scatter;
  }

  private Errors errors(Meeting m) {
    double lead = strengths.getEntry(m.a()) - strengths.getEntry(m.b());
    double south = 1 / (1 + Math.exp(-lead - strengths.getEntry(firstMove)));
    double north = 1 / (1 + Math.exp(-lead + strengths.getEntry(firstMove)));
    return new Errors(
        m.asSouth() - south,
        m.isPair() ? m.asNorth() - north : 0,
        south * (1 - south),
        m.isPair() ? north * (1 - north) : 0);
  }

  private RealMatrix prior() {
    RealMatrix prior = MatrixUtils.createRealMatrix(firstMove + 1, firstMove + 1);
    for (int i = 0; i <= firstMove; i++) {
      prior.setEntry(i, i, Math.pow(Elo.PER_LOGIT / (i == firstMove ? 100 : 600), 2));
    }
    return prior;
  }

  private static double sum(Map<Pairing, Double> terms) {
    return terms.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  private static void link(RealMatrix matrix, int a, int b, double weight) {
    matrix.addToEntry(a, a, weight);
    matrix.addToEntry(b, b, weight);
    addSymmetric(matrix, a, b, -weight);
  }

  private static void addSymmetric(RealMatrix matrix, int row, int column, double value) {
    matrix.addToEntry(row, column, value);
    matrix.addToEntry(column, row, value);
  }
}
