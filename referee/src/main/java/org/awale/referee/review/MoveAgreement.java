package org.awale.referee.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.rules.Position;

/**
 * Finds the pairs of students who choose the same moves far more often than the class does.
 *
 * <p>The measure is Cohen's kappa, with the chance of agreeing taken from the rest of the class in
 * each position. So a move that most of the class picks proves little.
 */
public final class MoveAgreement {
  private static final double LEAST_KAPPA = 0.8;

  /** A pair must have had this many chances to differ, or a high kappa may be luck. */
  private static final double LEAST_EXPECTED_DIFFERENCES = 30;

  /** A block of rows of the table of all pairs is added up at a time, and has this many cells. */
  private static final int CELLS_AT_A_TIME = 1 << 20;

  /**
   * Two students, and the positions that both met.
   *
   * @param same in how many of them they chose the same move
   * @param expected in how many a classmate would be expected to choose the move of one of them
   */
  public record Pair(int first, int second, int positions, int same, double expected) {
    /** Returns 1 if they always agree, and 0 if they agree as often as the class does with them. */
    public double kappa() {
      return (same - expected) / (positions - expected);
    }
  }

  private final List<Pair> leads = new ArrayList<>();
  private long pairsCompared;
  private long allPositions;
  private long allSame;

  public MoveAgreement(MoveChoices choices, int students) {
    long[][] shared = choices.shared();
    int rows = Math.max(1, Math.min(students, CELLS_AT_A_TIME / Math.max(1, students)));
    for (int firstRow = 0; firstRow < students; firstRow += rows) {
      Block block = new Block(firstRow, rows, students);
      for (long[] bucket : shared) {
        int start = 0;
        while (start < bucket.length) {
          int end = MoveChoices.endOfPosition(bucket, start, bucket.length);
          block.add(bucket, start, end);
          start = end;
        }
      }
      block.pairs().forEach(this::consider);
    }
    leads.sort(Comparator.comparingDouble(Pair::kappa).reversed());
  }

  /** Returns the pairs to point out, the most alike first. */
  public List<Pair> leads() {
    return leads;
  }

  /** Returns how many pairs met enough of the same positions to tell. */
  public long pairsCompared() {
    return pairsCompared;
  }

  /** Returns how often any two students in one position chose the same move, from 0 to 1. */
  public double usualAgreement() {
    return (double) allSame / Math.max(1, allPositions);
  }

  private void consider(Pair pair) {
    allPositions += pair.positions();
    allSame += pair.same();
    if (pair.positions() - pair.expected() >= LEAST_EXPECTED_DIFFERENCES) {
      pairsCompared++;
      if (pair.kappa() >= LEAST_KAPPA) {
        leads.add(pair);
      }
    }
  }

  /** The sums of the pairs whose first student lies in a range. */
  private static final class Block {
    private final int firstRow;
    private final int rows;
    private final int students;
    private final int[] positions;
    private final int[] same;
    private final double[] expected;

    Block(int firstRow, int rows, int students) {
      this.firstRow = firstRow;
      this.rows = rows;
      this.students = students;
      positions = new int[rows * students];
      same = new int[positions.length];
      expected = new double[positions.length];
    }

    /** Takes the choices in one position. */
    void add(long[] choices, int start, int end) {
      int[] votes = new int[Position.ROW];
      for (int i = start; i < end; i++) {
        votes[MoveChoices.pit(choices[i])]++;
      }
      // The pair's own votes are left out. One vote for each legal move stands in for classmates
      // who never got here (Laplace's rule).
      double weight = 0.5 / (end - start - 2 + MoveChoices.legalMoves(choices[start]));
      for (int i = start; i < end; i++) {
        int row = MoveChoices.student(choices[i]) - firstRow;
        int pit = MoveChoices.pit(choices[i]);
        for (int j = i + 1; j < end && row >= 0 && row < rows; j++) {
          int cell = row * students + MoveChoices.student(choices[j]);
          int otherPit = MoveChoices.pit(choices[j]);
          int agreed = pit == otherPit ? 1 : 0;
          positions[cell]++;
          same[cell] += agreed;
          expected[cell] += weight * (votes[pit] + votes[otherPit] - 2 * agreed);
        }
      }
    }

    Stream<Pair> pairs() {
      return IntStream.range(0, positions.length)
          .filter(cell -> positions[cell] > 0)
          .mapToObj(
              cell ->
                  new Pair(
                      firstRow + cell / students,
                      cell % students,
                      positions[cell],
                      same[cell],
                      expected[cell]));
    }
  }
}
